export interface Tab<Id> {
  id: Id;
  label: string;
  /** Something there waits for the reader. */
  waiting?: boolean;
}

interface Props<Id> {
  label: string;
  tabs: readonly Tab<Id>[];
  current: Id;
  /** The id of the element that shows the current tab. */
  panel: string;
  onPick: (id: Id) => void;
}

/** Each tab is a stop for the Tab key, because the arrow keys belong to the games. */
export function Tabs<Id>({ label, tabs, current, panel, onPick }: Props<Id>) {
  return (
    <div class="tabs" role="tablist" aria-label={label}>
      {tabs.map((tab) => (
        <button
          key={tab.label}
          type="button"
          role="tab"
          aria-selected={tab.id === current}
          aria-controls={panel}
          onClick={() => onPick(tab.id)}
        >
          {tab.label}
          {tab.waiting && <span class="waiting" role="img" aria-label="waits for you" />}
        </button>
      ))}
    </div>
  );
}
