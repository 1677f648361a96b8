#include "proto/json/wished_settings.hpp"

#include "proto/json/reader.hpp"
#include "proto/text.hpp"

namespace gomoku::proto::json {
namespace {

/// The wire that calls `use(member, limit?)` for the field with one key.
template <typename Use>
struct KeySearch {
    std::string_view wanted;
    Use use;
    bool found = false;

    void required(std::string_view key, auto& member, auto... limit) {
        if (key != wanted) return;
        found = true;
        use(member, limit...);
    }

    void optional(std::string_view key, auto& member, auto... limit) { required(key, member, limit...); }
    void defaulted(std::string_view key, auto& member, auto... limit) { required(key, member, limit...); }
};

/// False if the struct has no field with this key.
template <typename Use>
bool with_field(auto& object, std::string_view key, Use use) {
    KeySearch<Use> search{key, use};
    list_fields(search, object);
    return search.found;
}

void read_setting(Field field, auto& out, auto... limit) {
    read(field, out, limit...);
}

template <typename Enum>
void read_setting(Field field, Open<Enum>& out) {
    out = read_as<Enum>(field);
}

void read_setting(Field field, std::optional<TimeControl>& out) {
    read(field, out);
    if (!out) return;
    for (const auto& item : field.value->items()) {
        if (!with_field(*out, item.key(), [](const auto&...) {}))
            throw Fault("unknown key in clock" + quoted_if_plain(item.key()));
    }
}

std::optional<std::string> read_new_password(Field field) {
    auto password = read_as<std::optional<std::string>>(field);
    if (!password || password->empty()) return std::nullopt;
    if (code_points(*password).size() > max_password_length) field.must_be("at most 128 characters");
    return password;
}

void check_combination(const Rules& rules) {
    const std::string opening = "opening " + std::string(name_of(rules.opening));
    if (!fits(rules.opening, rules.rule))
        throw Fault(opening + " does not go with rule " + std::string(name_of(rules.rule)));
    if (fits(rules.size, rules.rule, rules.opening)) return;
    throw Fault(rules.rule == Rule::renju ? "size must be 15 for rule renju"
                                          : "size must be odd and at least 11 for " + opening);
}

}  // namespace

void read_wished_settings(Field field, Settings& settings, std::optional<std::string>& password) {
    if (field.value->is_null()) return;
    if (!field.value->is_object()) field.must_be("an object");
    try {
        for (const auto& item : field.value->items()) {
            const Field wish{&item.value(), item.key()};
            const auto take = [wish](auto& member, auto... limit) { read_setting(wish, member, limit...); };
            if (wish.key == "password") {
                password = read_new_password(wish);
            } else if (!with_field(settings, wish.key, take)) {
                throw Fault("unknown setting" + quoted_if_plain(wish.key));
            }
        }
        check_combination(rules_of(settings));
    } catch (const Fault& fault) {
        throw Fault(fault.what(), ErrorCode::bad_settings);
    }
}

}  // namespace gomoku::proto::json
