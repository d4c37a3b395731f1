gasthaus_tests(prover gasthaus_prover drafts)
