#include "store/state_tables.hpp"

#include <SQLiteCpp/SQLiteCpp.h>
#include <fmt/format.h>

#include <stdexcept>

#include "store/query.hpp"

namespace gasthaus::store {
namespace {

using Field = google::protobuf::FieldDescriptor;
using google::protobuf::Message;

void bind_blob(SQLite::Statement& statement, int index, const std::string& bytes) {
  statement.bind(index, bytes.data(), static_cast<int>(bytes.size()));
}

void bind_column(SQLite::Statement& statement, int index, const Message& row, const Field* column) {
  const auto& values = *row.GetReflection();
  if (column->has_presence() && !values.HasField(row, column)) return statement.bind(index);
  switch (column->cpp_type()) {
    case Field::CPPTYPE_INT32:
      return statement.bind(index, values.GetInt32(row, column));
    case Field::CPPTYPE_INT64:
      return statement.bind(index, values.GetInt64(row, column));
    case Field::CPPTYPE_UINT32:
      return statement.bind(index, values.GetUInt32(row, column));
    case Field::CPPTYPE_UINT64:
      return statement.bind(index, static_cast<std::int64_t>(values.GetUInt64(row, column)));
    case Field::CPPTYPE_DOUBLE:
      return statement.bind(index, values.GetDouble(row, column));
    case Field::CPPTYPE_FLOAT:
      return statement.bind(index, static_cast<double>(values.GetFloat(row, column)));
    case Field::CPPTYPE_BOOL:
      return statement.bind(index, values.GetBool(row, column) ? 1 : 0);
    case Field::CPPTYPE_ENUM:
      return statement.bind(index, values.GetEnumValue(row, column));
    case Field::CPPTYPE_STRING:
      return column->type() == Field::TYPE_BYTES
                 ? bind_blob(statement, index, values.GetString(row, column))
                 : statement.bind(index, values.GetString(row, column));
    case Field::CPPTYPE_MESSAGE:
      return bind_blob(statement, index, values.GetMessage(row, column).SerializeAsString());
  }
}

void read_column(const SQLite::Column& value, Message* row, const Field* column) {
  if (value.isNull()) return;
  const auto& values = *row->GetReflection();
  switch (column->cpp_type()) {
    case Field::CPPTYPE_INT32:
      return values.SetInt32(row, column, value.getInt());
    case Field::CPPTYPE_INT64:
      return values.SetInt64(row, column, value.getInt64());
    case Field::CPPTYPE_UINT32:
      return values.SetUInt32(row, column, value.getUInt());
    case Field::CPPTYPE_UINT64:
      return values.SetUInt64(row, column, static_cast<std::uint64_t>(value.getInt64()));
    case Field::CPPTYPE_DOUBLE:
      return values.SetDouble(row, column, value.getDouble());
    case Field::CPPTYPE_FLOAT:
      return values.SetFloat(row, column, static_cast<float>(value.getDouble()));
    case Field::CPPTYPE_BOOL:
      return values.SetBool(row, column, value.getInt() != 0);
    case Field::CPPTYPE_ENUM:
      return values.SetEnumValue(row, column, value.getInt());
    case Field::CPPTYPE_STRING:
      return values.SetString(row, column, value.getString());
    case Field::CPPTYPE_MESSAGE:
      if (!values.MutableMessage(row, column)->ParseFromString(value.getString())) {
        throw std::runtime_error(fmt::format("A value of {} is damaged.", column->full_name()));
      }
  }
}

// In backticks, since SQLite takes an unknown name in double quotes for a string.
std::string column_names(const Field* table) {
  std::string names;
  for (int i = 0; i < table->message_type()->field_count(); ++i) {
    names += fmt::format("`{}`, ", table->message_type()->field(i)->name());
  }
  return names + (table->is_repeated() ? "room, position" : "room");
}

// A row that is there already, and the same, is not written.
std::string upsert_sql(const Field* table) {
  std::string values = table->is_repeated() ? "?, ?" : "?";
  std::vector<std::string> columns;
  for (int i = 0; i < table->message_type()->field_count(); ++i) {
    values += ", ?";
    columns.push_back(fmt::format("`{}`", table->message_type()->field(i)->name()));
  }
  return fmt::format(
      "INSERT INTO `{0}` ({1}) VALUES ({2}) ON CONFLICT DO UPDATE SET ({3}) = ({4}) "
      "WHERE ({3}) IS NOT ({4})",
      table->name(), column_names(table), values, fmt::join(columns, ", "),
      fmt::format("excluded.{}", fmt::join(columns, ", excluded.")));
}

std::string delete_sql(const Field* table) {
  return fmt::format("DELETE FROM `{}` WHERE room = ?{}", table->name(),
                     table->is_repeated() ? " AND position >= ?" : "");
}

std::string select_sql(const Field* table) {
  return fmt::format("SELECT {} FROM `{}` WHERE room = ?{}", column_names(table), table->name(),
                     table->is_repeated() ? " ORDER BY position" : "");
}

}  // namespace

class StateTables::Table {
 public:
  Table(SQLite::Database& database, const Field* group, const Field* table)
      : group_(group),
        table_(table),
        columns_(table->message_type()),
        upsert_(database, upsert_sql(table)),
        select_(database, select_sql(table)),
        delete_(database, delete_sql(table)) {}

  void save(const std::string& room, const Message& tables) {
    if (!tables.GetReflection()->HasField(tables, group_)) return;
    const Message& group = tables.GetReflection()->GetMessage(tables, group_);
    const auto& rows = *group.GetReflection();
    if (table_->is_repeated()) {
      const int count = rows.FieldSize(group, table_);
      Query(delete_, room, count)->exec();
      for (int position = 0; position < count; ++position) {
        upsert(room, position, rows.GetRepeatedMessage(group, table_, position));
      }
    } else if (rows.HasField(group, table_)) {
      upsert(room, 0, rows.GetMessage(group, table_));
    } else {
      Query(delete_, room)->exec();
    }
  }

  void load(const std::string& room, Message* tables) {
    for (const Query query(select_, room); query->executeStep();) {
      Message* group = tables->GetReflection()->MutableMessage(tables, group_);
      Message* row = table_->is_repeated() ? group->GetReflection()->AddMessage(group, table_)
                                           : group->GetReflection()->MutableMessage(group, table_);
      for (int i = 0; i < columns_->field_count(); ++i) {
        read_column(query->getColumn(i), row, columns_->field(i));
      }
    }
  }

  int group_number() const { return group_->number(); }

 private:
  void upsert(const std::string& room, int position, const Message& row) {
    const Query query(upsert_);
    const int count = columns_->field_count();
    for (int i = 0; i < count; ++i) bind_column(*query, i + 1, row, columns_->field(i));
    query->bind(count + 1, room);
    if (table_->is_repeated()) query->bind(count + 2, position);
    query->exec();
  }

  const Field* group_;
  const Field* table_;
  const google::protobuf::Descriptor* columns_;
  SQLite::Statement upsert_;
  SQLite::Statement select_;
  SQLite::Statement delete_;
};

StateTables::StateTables(SQLite::Database& database) {
  const auto* groups = stored::v1::Tables::descriptor();
  for (int i = 0; i < groups->field_count(); ++i) {
    const Field* group = groups->field(i);
    for (int j = 0; j < group->message_type()->field_count(); ++j) {
      tables_.push_back(std::make_unique<Table>(database, group, group->message_type()->field(j)));
    }
  }
}

StateTables::~StateTables() = default;

void StateTables::save(const std::string& room, const stored::v1::Tables& tables) {
  for (const auto& table : tables_) table->save(room, tables);
}

stored::v1::Tables StateTables::load(const std::string& room) {
  stored::v1::Tables tables;
  for (const auto& table : tables_) table->load(room, &tables);
  return tables;
}

stored::v1::Tables StateTables::load_roster(const std::string& room) {
  stored::v1::Tables tables;
  for (const auto& table : tables_) {
    if (table->group_number() == stored::v1::Tables::kRoomFieldNumber) table->load(room, &tables);
  }
  return tables;
}

}  // namespace gasthaus::store
