gasthaus_tests(adventure drafts)
