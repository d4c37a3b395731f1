#pragma once

#include <boost/json/object.hpp>

#include <chrono>
#include <string>

#include "prover/prove.hpp"

// What `check --prove` adds to a check.
namespace gasthaus::cli {

// Says on standard error how it is getting on, once that takes a while.
adventure::prover::Proof prove_within(const std::shared_ptr<const adventure::Adventure>& adventure,
                                      std::chrono::duration<double> budget);

std::string script_text(const adventure::prover::SoftLock& soft_lock);
std::string proof_text(const adventure::prover::Proof& proof);
void add_proof(boost::json::object& answer, const adventure::prover::Proof& proof);

}  // namespace gasthaus::cli
