#include "content/files/toml.hpp"

#include <fmt/core.h>
#include <toml++/toml.h>

#include <algorithm>
#include <cmath>
#include <cstdint>
#include <utility>
#include <variant>

#include "base/text.hpp"
#include "content/files/text_file.hpp"

namespace gasthaus::content {

struct Toml::Node {
  struct Date {};
  struct List {};
  struct Table {};

  std::string key;
  int line = 0;
  int column = 0;
  std::variant<Date, std::string, std::int64_t, double, bool, List, Table> value;
  std::vector<Node> children;
  std::vector<std::string> keys_asked_for;
  bool known = false;
};

struct Toml::File {
  std::string name;
  Report& report;
  Node top;
};

namespace {

constexpr std::size_t max_toml_bytes = mebibyte;
constexpr int max_key_parts = 16;

// The index of the last character of the string or comment that begins at `at`.
std::size_t end_of_quoted(std::string_view text, std::size_t at) {
  const char quote = text[at];
  if (quote == '#') return std::min(text.find('\n', at), text.size()) - 1;
  const std::string triple(3, quote);
  const std::string_view mark(triple.data(), text.substr(at).starts_with(triple) ? 3 : 1);
  for (at += mark.size(); at < text.size() && !text.substr(at).starts_with(mark); ++at) {
    if (quote == '"' && text[at] == '\\') ++at;
  }
  return mark.size() == 1 ? at : std::min(text.find_first_not_of(quote, at), text.size()) - 1;
}

// toml++ limits the nesting of brackets, but overflows the stack on a.a.a.a and so on.
std::optional<int> line_of_endless_key(std::string_view text) {
  int dots = 0;
  for (std::size_t at = 0; at < text.size(); ++at) {
    const char letter = text[at];
    if (letter == '"' || letter == '\'' || letter == '#') at = end_of_quoted(text, at);
    if (letter == '\n' || letter == '=' || letter == ',') dots = 0;
    if (letter == '.' && ++dots == max_key_parts) {
      return 1 + static_cast<int>(std::ranges::count(text.substr(0, at), '\n'));
    }
  }
  return std::nullopt;
}

// toml++ speaks of types and control characters where quotation marks have gone wrong.
std::string_view advice_on_quotes(std::string_view text, const toml::parse_error& error) {
  for (auto line = error.source().begin.line; line > 1 && text.contains('\n'); --line) {
    text.remove_prefix(text.find('\n') + 1);
  }
  text = text.substr(0, text.find('\n'));
  const bool is_in_key = error.source().begin.column <= text.find('=');
  if (is_in_key || error.description().contains("redefine")) return "";
  const std::size_t start = text.find_first_not_of("[ \t", text.find('=') + 1);
  const std::string_view value = text.substr(std::min(start, text.size()));
  if (value.empty() || value.find_first_of("{#") == 0) return "";
  if (value.find_first_of("\"'") != 0)
    return " If this is text, it needs straight quotation marks.";
  return end_of_quoted(value, 0) < value.size() ? "" : " The closing quotation mark is missing.";
}

Toml::Node copy_toml(const toml::node& from, std::string_view key) {
  Toml::Node node{.key = std::string(key),
                  .line = static_cast<int>(from.source().begin.line),
                  .column = static_cast<int>(from.source().begin.column)};
  if (const auto* text = from.as_string()) node.value = text->get();
  if (const auto* integer = from.as_integer()) node.value = integer->get();
  if (const auto* number = from.as_floating_point()) node.value = number->get();
  if (const auto* boolean = from.as_boolean()) node.value = boolean->get();
  if (const auto* list = from.as_array()) {
    node.value = Toml::Node::List{};
    for (const toml::node& element : *list) node.children.push_back(copy_toml(element, key));
  }
  if (const auto* table = from.as_table()) {
    node.value = Toml::Node::Table{};
    for (const auto& [name, value] : *table) node.children.push_back(copy_toml(value, name.str()));
    std::ranges::stable_sort(node.children, {}, [](const Toml::Node& child) {
      return std::pair(child.line, child.column);
    });
  }
  return node;
}

}  // namespace

Toml::Toml(std::shared_ptr<File> file, Node* node, int line)
    : file_(std::move(file)), node_(node), line_(line) {}

std::optional<Toml> Toml::parse(std::string text, const std::string& name, Report& report) {
  if (text.size() > max_toml_bytes) {
    report.error({name}, fmt::format("This has {} bytes, and the limit is {}.", text.size(),
                                     max_toml_bytes));
    return std::nullopt;
  }
  const auto clean = clean_text(std::move(text), name, report);
  if (!clean) return std::nullopt;
  if (const auto line = line_of_endless_key(*clean)) {
    report.error({name, *line}, fmt::format("A key can have {} parts at most, and text needs "
                                            "quotation marks.",
                                            max_key_parts));
    return std::nullopt;
  }
  try {
    const auto file =
        std::make_shared<File>(File{name, report, copy_toml(toml::parse(*clean), "")});
    return Toml(file, &file->top, 0);
  } catch (const toml::parse_error& error) {
    report.error({name, static_cast<int>(error.source().begin.line)},
                 fmt::format("This is not TOML. {}.{}", error.description(),
                             advice_on_quotes(*clean, error)));
    return std::nullopt;
  }
}

std::optional<Toml> Toml::read(const std::filesystem::path& file, Report& report) {
  auto bytes = read_bytes(file, max_toml_bytes, report);
  if (!bytes) return std::nullopt;
  return parse(std::move(*bytes), file.string(), report);
}

Toml::operator bool() const { return node_ != nullptr; }
bool Toml::is_text() const { return node_ && holds_alternative<std::string>(node_->value); }
bool Toml::is_integer() const { return node_ && holds_alternative<std::int64_t>(node_->value); }
bool Toml::is_number() const {
  return is_integer() || (node_ && holds_alternative<double>(node_->value));
}
bool Toml::is_boolean() const { return node_ && holds_alternative<bool>(node_->value); }
bool Toml::is_list() const { return node_ && holds_alternative<Node::List>(node_->value); }
bool Toml::is_table() const { return node_ && holds_alternative<Node::Table>(node_->value); }

const std::string& Toml::key() const { return node_ ? node_->key : file_->top.key; }
Origin Toml::origin() const { return {file_->name, line_}; }
void Toml::error(std::string message) const { file_->report.error(origin(), std::move(message)); }
void Toml::warn(std::string message) const { file_->report.warn(origin(), std::move(message)); }

bool Toml::expect(bool right, std::string_view kind) const {
  if (node_ && !right) error(fmt::format("'{}' must be {}.", key(), kind));
  return right;
}

Toml Toml::operator[](std::string_view key) const {
  Toml found(file_, nullptr, line_);
  if (!expect(is_table(), "a table")) return found;
  if (std::ranges::count(node_->keys_asked_for, key) == 0) node_->keys_asked_for.emplace_back(key);
  const std::string wanted = fold(key);
  for (Node& child : node_->children) {
    if (fold(child.key) != wanted) continue;
    child.known = true;
    const Toml match(file_, &child, child.line);
    if (found) match.error(fmt::format("'{}' is already given in line {}.", key, found.line_));
    if (!found) found = match;
  }
  return found;
}

Toml Toml::need(std::string_view key) const {
  Toml value = (*this)[key];
  if (is_table() && !value) error(fmt::format("'{}' is missing.", key));
  return value;
}

std::optional<std::string> Toml::text() const {
  if (!expect(is_text(), "text in quotation marks")) return std::nullopt;
  return get<std::string>(node_->value);
}

std::optional<int> Toml::integer(int min, int max) const {
  if (!expect(is_integer(), "a whole number")) return std::nullopt;
  const std::int64_t value = get<std::int64_t>(node_->value);
  if (value >= min && value <= max) return static_cast<int>(value);
  error(fmt::format("'{}' must be from {} to {}, and is {}.", key(), min, max, value));
  return std::nullopt;
}

std::optional<double> Toml::number() const {
  if (is_integer()) return static_cast<double>(get<std::int64_t>(node_->value));
  if (!expect(is_number() && std::isfinite(get<double>(node_->value)), "a number")) {
    return std::nullopt;
  }
  return get<double>(node_->value);
}

std::optional<bool> Toml::boolean() const {
  if (!expect(is_boolean(), "true or false")) return std::nullopt;
  return get<bool>(node_->value);
}

std::vector<Toml> Toml::list() const {
  if (!node_) return {};
  if (!is_list()) return {*this};
  std::vector<Toml> elements;
  elements.reserve(node_->children.size());
  for (Node& child : node_->children) elements.push_back({file_, &child, child.line});
  return elements;
}

std::vector<std::string> Toml::texts() const {
  std::vector<std::string> all;
  for (const Toml& element : list()) {
    if (auto one = element.text()) all.push_back(std::move(*one));
  }
  return all;
}

std::vector<Toml> Toml::entries() const {
  if (!expect(is_table(), "a table")) return {};
  std::vector<Toml> values;
  for (Node& child : node_->children) {
    child.known = true;
    values.push_back({file_, &child, child.line});
  }
  return values;
}

void Toml::reject_unknown_keys() const {
  if (!node_) return;
  for (Node& child : node_->children) {
    const Toml value(file_, &child, child.line);
    if (child.known || is_list()) {
      value.reject_unknown_keys();
    } else if (!node_->keys_asked_for.empty()) {
      value.error(fmt::format("There is no key '{}' here.{}", child.key,
                              suggest(child.key, node_->keys_asked_for)));
    }
  }
}

}  // namespace gasthaus::content
