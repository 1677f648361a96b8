#include "server/store/people/sql_people_store.hpp"

namespace gomoku::server {
namespace {

constexpr std::string_view select_classes =
    "SELECT classes.id, classes.name, teacher, players.name, kept_to_itself, chat FROM classes "
    "LEFT JOIN players ON players.id = teacher";

SchoolClass read_class(const Row& row) {
    return {ClassId{row.integer(0)},  std::string(row.text(1)), PlayerId{row.integer(2)},
            std::string(row.text(3)), row.integer(4) == 1,      row.integer(5) == 1};
}

}  // namespace

std::optional<SchoolClass> SqlClassStore::find(ClassId id) {
    std::optional<SchoolClass> found;
    driver_.select(std::string(select_classes) + " WHERE classes.id = $1", {number_of(id)},
                   [&found](const Row& row) { found = read_class(row); });
    return found;
}

std::vector<proto::ClassEntry> SqlClassStore::list(std::optional<PlayerId> teacher) {
    std::vector<proto::ClassEntry> entries;
    const auto read = [&](const Row& row) {
        const SchoolClass each = read_class(row);
        entries.push_back({info_of(each), static_cast<int>(pupils_of(each.id).size())});
    };
    const char* condition = teacher ? " WHERE teacher = $1" : " WHERE classes.id > $1";
    driver_.select(std::string(select_classes) + condition + " ORDER BY classes.id DESC LIMIT 1000",
                   {number_or_null(teacher).value_or(0)}, read);
    return entries;
}

std::vector<PlayerId> SqlClassStore::pupils_of(ClassId id) {
    return select_ids<PlayerId>(driver_, "SELECT player FROM accounts WHERE class = $1 ORDER BY name_key",
                                {number_of(id)});
}

ClassId SqlClassStore::create(const SchoolClass& school_class) {
    return select_ids<ClassId>(
               driver_,
               "INSERT INTO classes (name, teacher, kept_to_itself, chat) VALUES ($1, $2, $3, $4) RETURNING id",
               {school_class.name, number_of(school_class.teacher), number_of(school_class.is_kept_to_itself),
                number_of(school_class.chat)})
        .at(0);
}

void SqlClassStore::update(const SchoolClass& school_class) {
    const std::int64_t id = number_of(school_class.id);
    driver_.change("UPDATE classes SET name = $2, kept_to_itself = $3, chat = $4 WHERE id = $1",
                   {id, school_class.name, number_of(school_class.is_kept_to_itself), number_of(school_class.chat)});
    for (const PlayerId pupil : pupils_of(school_class.id)) {
        move_to_right_leaderboard(driver_, pupil);
        if (!school_class.is_kept_to_itself) continue;
        for (const std::string color : {"black", "white"}) {
            driver_.change("UPDATE games SET listed = 0, circle = $2 WHERE listed = 1 AND " + color + " = $1",
                           {number_of(pupil), id});
        }
    }
}

void SqlClassStore::remove(ClassId id) {
    driver_.change("UPDATE studies SET class = NULL WHERE class = $1", {number_of(id)});
    driver_.change("DELETE FROM classes WHERE id = $1", {number_of(id)});
}

}  // namespace gomoku::server
