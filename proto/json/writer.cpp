#include "proto/json/writer.hpp"

#include <algorithm>
#include <array>
#include <charconv>
#include <cmath>

#include <nlohmann/json.hpp>

namespace gomoku::proto::json {
namespace {

/// Leaves out what has its default, since an older server would refuse the keys that came after it.
struct WishWriter {
    void required(std::string_view key, const auto& member, auto... /*limit*/) { writer.required(key, member); }
    void defaulted(std::string_view key, const auto& member, auto... /*limit*/) { writer.optional(key, member); }

    Writer& writer;
};

}  // namespace

void write_word(std::string& out, std::string_view word) {
    out += '"';
    out += word;
    out += '"';
}

void write_integer(std::string& out, std::int64_t number) {
    std::array<char, sizeof "-9223372036854775808"> digits{};
    out += std::string_view(digits.data(), std::to_chars(digits.data(), digits.data() + digits.size(), number).ptr);
}

void write(std::string& out, const Encoded& value) {
    out += value.text;
}

void write(std::string& out, const std::string& text) {
    out += nlohmann::json(text).dump(-1, ' ', false, nlohmann::json::error_handler_t::replace);
}

void write(std::string& out, double score) {
    if (score == std::floor(score)) {
        write_integer(out, static_cast<std::int64_t>(score));
    } else {
        out += nlohmann::json(score).dump();
    }
}

void write(std::string& out, Duration time) {
    write_integer(out, time.count());
}

void write(std::string& out, WallTime time) {
    write(out, time.time_since_epoch());
}

void write(std::string& out, Point point) {
    write_word(out, to_string(point));
}

void write(std::string& out, const Move& move) {
    write_word(out, move ? to_string(*move) : "pass");
}

void write(std::string& out, const std::optional<Option>& option) {
    write_word(out, option ? name_of(*option) : "");
}

void write(std::string& out, Permissions permissions) {
    std::vector<Permission> granted;
    granted.reserve(names<Permission>.size());
    for (const auto& name : names<Permission>) {
        if (permissions.has(name.value)) granted.push_back(name.value);
    }
    write(out, granted);
}

void write(std::string& out, const std::map<Point, Open<Foul>>& forbidden) {
    Writer::write_object(out, [&](Writer& writer) {
        for (const auto& [point, foul] : forbidden) writer.required(to_string(point), foul);
    });
}

void Writer::settings(std::string_view key, const Settings& member, const std::optional<std::string>& password) {
    object(key, [&](Writer& inner) {
        WishWriter wish{inner};
        Settings::fields(wish, member);
        inner.optional("password", password);
    });
}

bool Writer::is_repeated(std::string_view key) {
    if (!has_merged_) return false;
    if (std::ranges::count(keys_since_merging_, key) > 0) return true;
    keys_since_merging_.push_back(key);
    return false;
}

std::string& Writer::begin_member(std::string_view key) {
    if (out_.back() != '{') out_ += ',';
    write_word(out_, key);
    return out_ += ':';
}

}  // namespace gomoku::proto::json
