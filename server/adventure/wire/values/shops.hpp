#pragma once

#include "adventure/wire/values/codec.hpp"

// How banks' accounts and shops' stocks are stored.
namespace gasthaus::adventure::values {

struct AccountsCodec : Codec {
  static void write_row(const FieldKey& bank, const Deposit& deposit, rows::DepositRow& row) {
    row.set_map(bank.map);
    row.set_object(bank.object);
    row.set_gold(deposit.gold);
    row.set_since(deposit.since);
  }

  static Deposit read_row(const rows::DepositRow& row) { return {row.gold(), row.since()}; }

  static void write(const World& world, Tables& tables) {
    for (const auto& [bank, deposits] : world.accounts) {
      for (const Deposit& deposit : deposits) write_row(bank, deposit, *tables.add_bank_deposits());
    }
  }

  static void read(const Tables& tables, World& world) {
    for (const auto& row : tables.bank_deposits())
      world.accounts[{row.map(), row.object()}].push_back(read_row(row));
  }

  static void encode(const AccountChanged& fact, Encoded& out) {
    rows::Account& account = *out.secret.mutable_account_changed();
    account.set_map(fact.bank.map);
    account.set_object(fact.bank.object);
    for (const Deposit& deposit : fact.deposits)
      write_row(fact.bank, deposit, *account.add_deposits());
  }

  static std::optional<Fact> from_secret(const Secret& secret) {
    if (!secret.has_account_changed()) return {};
    const rows::Account& account = secret.account_changed();
    AccountChanged changed{{account.map(), account.object()}};
    for (const auto& row : account.deposits()) changed.deposits.push_back(read_row(row));
    return changed;
  }
};

struct StocksCodec : Codec {
  static void write_row(const StockChanged& fact, rows::StockRow& row) {
    row.set_map(fact.shop.map);
    row.set_object(fact.shop.object);
    row.set_item(fact.item);
    row.set_count(fact.stock.count);
    row.set_counted_at(fact.stock.counted_at);
  }

  static StockChanged read_row(const rows::StockRow& row) {
    return {{row.map(), row.object()}, row.item(), {row.count(), row.counted_at()}};
  }

  static void write(const World& world, Tables& tables) {
    for (const auto& [shop, wares] : world.stocks) {
      for (const auto& [item, stock] : wares)
        write_row({shop, item, stock}, *tables.add_shop_stock());
    }
  }

  static void read(const Tables& tables, World& world) {
    for (const auto& row : tables.shop_stock()) {
      const StockChanged fact = read_row(row);
      world.stocks[fact.shop][fact.item] = fact.stock;
    }
  }

  static void encode(const StockChanged& fact, Encoded& out) {
    write_row(fact, *out.secret.mutable_stock_changed());
  }

  static std::optional<Fact> from_secret(const Secret& secret) {
    if (!secret.has_stock_changed()) return {};
    return read_row(secret.stock_changed());
  }
};

using ShopCodecs = Codecs<AccountsCodec, StocksCodec>;

}  // namespace gasthaus::adventure::values
