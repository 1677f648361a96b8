#include "proto/json/writer.hpp"

#include <cmath>

namespace gomoku::proto::json {

std::string dump(const Output& value) {
    return value.dump(-1, ' ', false, Output::error_handler_t::replace);
}

Output write(const std::string& text) {
    return text;
}

Output write(double score) {
    return score == std::floor(score) ? Output(static_cast<std::int64_t>(score)) : Output(score);
}

Output write(Duration time) {
    return time.count();
}

Output write(WallTime time) {
    return write(time.time_since_epoch());
}

Output write(Point point) {
    return to_string(point);
}

Output write(const Move& move) {
    return move ? to_string(*move) : "pass";
}

Output write(const std::optional<Option>& option) {
    return option ? name_of(*option) : "";
}

Output write(Permissions permissions) {
    Output list = Output::array();
    for (const auto& [permission, word] : names<Permission>) {
        if (permissions.has(permission)) list.push_back(word);
    }
    return list;
}

Output write(const std::map<Point, Open<Foul>>& forbidden) {
    Output object = Output::object();
    for (const auto& [point, foul] : forbidden) object[to_string(point)] = write(foul);
    return object;
}

void Writer::add(std::string_view key, Output value) {
    object_[std::string(key)] = std::move(value);
}

}  // namespace gomoku::proto::json
