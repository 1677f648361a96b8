#include "client/files/json_games.hpp"

#include <algorithm>

#include "common/overloaded.hpp"
#include "common/record/collector.hpp"
#include "common/record/losses.hpp"
#include "common/record/text.hpp"
#include "proto/codec.hpp"

namespace gomoku::files {
namespace {

/// The length of the object that the text starts with. One that is cut short ends before a line that starts another
/// where no value can stand, so that a bad line of JSON Lines leaves the rest readable. Throws beyond the limits.
std::size_t object_length(std::string_view text, int line) {
    int depth = 0;
    bool is_in_string = false;
    char last_mark = '{';
    for (std::size_t at = 0; at < text.size(); ++at) {
        const char c = text[at];
        if (at >= max_json_object_bytes) {
            throw record::Unreadable(line, record::phrase("an object is over the limit of {size} MiB",
                                                          {{"size", max_json_object_bytes >> 20U}}));
        }
        const bool may_nest = !is_in_string && (last_mark == '[' || last_mark == ',' || last_mark == ':');
        if (c == '\n' && !may_nest && text.substr(at + 1).starts_with('{')) return at;
        if (c == '"') is_in_string = !is_in_string;
        if (is_in_string) {
            if (c == '\\') ++at;
            continue;
        }
        if (c > ' ') last_mark = c;
        if ((c == '}' || c == ']') && --depth == 0) return at + 1;
        if ((c == '{' || c == '[') && ++depth > max_json_depth) {
            throw record::Unreadable(
                line, record::phrase("JSON is nested over the limit of {depth} deep", {{"depth", max_json_depth}}));
        }
    }
    return text.size();
}

record::Draft draft_of(const proto::ArchivedGame& game, int line, record::Collector& collector) {
    auto known = proto::to_record_with_levels(game);
    if (!known)
        throw record::Unreadable(line,
                                 record::phrase("its rule, opening or result is one that this version does not know"));
    record::Draft draft{.line = line, .record = std::move(*known)};
    draft.rule = draft.record.rules.rule;
    draft.record.rules.size = collector.board_size(draft.record.rules.size, 0, line);
    draft.record.moves.clear();
    for (const Move& move : game.moves) draft.add_move(move, line);
    return draft;
}

/// Inside a string, the quotation marks would have backslashes.
bool is_page(std::string_view object) {
    constexpr std::string_view key = R"("games")";
    const std::size_t at = object.find(key);
    return at != std::string_view::npos && record::trim_front(object.substr(at + key.size())).starts_with(':');
}

void collect_object(std::string_view object, int line, record::Collector& collector) {
    const auto collect = [&](const proto::ArchivedGame& game) {
        collector.collect([&] { return draft_of(game, line, collector); });
    };
    const Overloaded take{
        collect,
        [&](const proto::GamePage& page) { std::ranges::for_each(page.games, collect); },
        [&](const proto::MalformedMessage& fault) {
            collector.refuse(record::note_at(line, record::phrase("this is not the JSON of a game: {cause}",
                                                                  {{"cause", record::printable(fault.cause)}})));
        },
    };
    if (is_page(object)) {
        std::visit(take, proto::decode_game_page(object));
    } else {
        std::visit(take, proto::decode_game(object));
    }
}

}  // namespace

bool looks_like_json(std::string_view text) {
    text = record::trim_front(text);
    if (text.starts_with('[')) text = record::trim_front(text.substr(1));
    return text.starts_with('{');
}

record::Reading read_json(std::string_view text, const record::ReadOptions& options) {
    record::Collector collector(options);
    int line = 1;
    const auto skip = [&](std::size_t bytes) {
        line += static_cast<int>(std::ranges::count(text.substr(0, bytes), '\n'));
        text.remove_prefix(bytes);
    };
    try {
        while (collector.wants_more()) {
            skip(text.size() - record::trim_front(text).size());
            if (text.empty()) break;
            std::size_t length = 1;
            if (text.front() == '{') {
                length = object_length(text, line);
                collect_object(text.substr(0, length), line, collector);
            } else if (text.front() != '[' && text.front() != ',' && text.front() != ']') {
                length = std::min(text.find('\n'), text.size());
                collector.refuse(
                    record::note_at(line, record::phrase("{text} is not a JSON object",
                                                         {{"text", record::excerpt(text.substr(0, length))}})));
            }
            skip(length);
        }
    } catch (const record::Unreadable& fault) {
        collector.give_up(line, fault.note().phrase);
    }
    return std::move(collector).finish();
}

record::Written write_json(const record::Record& record) {
    using record::Part;
    record::Written written{.text = proto::encode_game(proto::from_record(record)) + '\n'};
    record::Parts lost = record::parts_of(record);
    std::erase_if(lost, [](Part part) { return part != Part::event && part != Part::game_comment; });
    record::warn_of_losses(written, "JSON", lost);
    return written;
}

}  // namespace gomoku::files
