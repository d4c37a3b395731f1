gasthaus_tests(base gasthaus_base)
