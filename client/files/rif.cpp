#include "client/files/rif.hpp"

#include <algorithm>
#include <unordered_map>

#include <pugixml.hpp>

#include "common/record/collector.hpp"
#include "common/record/dates.hpp"
#include "proto/text.hpp"

namespace gomoku::files {
namespace {

/// A reference such as &#xD800; would otherwise bring bytes that are not UTF-8.
std::string checked_text(const char* text) {
    return proto::is_utf8(text) ? text : "?";
}

std::string attribute_of(pugi::xml_node node, const char* name) {
    return checked_text(node.attribute(name).value());
}

/// One of the database's lists, such as its players, by their ids.
class RifList {
public:
    RifList(pugi::xml_node database, const char* name) {
        for (const pugi::xml_node item : database.child(name)) items_.emplace(item.attribute("id").value(), item);
    }

    /// The item whose id is in that attribute; an empty node if there is none.
    pugi::xml_node named_by(pugi::xml_node node, const char* attribute) const {
        const auto found = items_.find(node.attribute(attribute).value());
        return found == items_.end() ? pugi::xml_node() : found->second;
    }

private:
    std::unordered_map<std::string_view, pugi::xml_node> items_;
};

class RifReader {
public:
    RifReader(pugi::xml_node database, record::Collector& collector)
        : collector_(collector),
          cities_(database, "cities"),
          rules_(database, "rules"),
          openings_(database, "openings"),
          players_(database, "players"),
          tournaments_(database, "tournaments") {}

    record::Draft read(pugi::xml_node game, int line) {
        record::Draft draft{.line = line};
        const std::string moves = checked_text(game.child_value("move"));
        for (std::string_view rest = record::trim(moves); !rest.empty();) add_move(record::take_word(rest), draft);
        draft.record.rules.size = collector_.board_size_for(draft);
        describe(game, draft.record);

        const pugi::xml_node rule = rules_.named_by(game, "rule");
        if (!rule.empty()) draft.rule = attribute_of(rule, "category") == "2" ? Rule::standard : Rule::renju;
        const std::string black_score = attribute_of(game, "bresult");
        if (black_score == "1") draft.set_winner(Color::black);
        if (black_score == "0") draft.set_winner(Color::white);
        if (black_score == "0.5") draft.set_winner(std::nullopt);

        draft.add_remark("Rule", attribute_of(rule, "name"));
        draft.add_remark("Opening", attribute_of(openings_.named_by(game, "opening"), "name"));
        draft.add_remark("Other fifth moves", attribute_of(game, "alt"));
        draft.add_remark("Swap", attribute_of(game, "swap"));
        draft.add_remark("Black's minutes", attribute_of(game, "btime"));
        draft.add_remark("White's minutes", attribute_of(game, "wtime"));
        draft.add_remark("Info", checked_text(game.child_value("info")));
        return draft;
    }

private:
    static void add_move(std::string_view word, record::Draft& draft) {
        const Move move = parse_point(word);
        if (!move && word != "--" && record::lower_case(word) != "pass")
            throw record::Unreadable(draft.line,
                                     record::phrase("{text} is not a move", {{"text", record::excerpt(word)}}));
        draft.add_move(move, draft.line);
    }

    void describe(pugi::xml_node game, record::Record& record) const {
        const auto full_name = [&](const char* side) {
            const pugi::xml_node player = players_.named_by(game, side);
            return attribute_of(player, "name") + ' ' + attribute_of(player, "surname");
        };
        const pugi::xml_node tournament = tournaments_.named_by(game, "tournament");
        record.black = full_name("black");
        record.white = full_name("white");
        record.event = attribute_of(tournament, "name");
        record.round = attribute_of(game, "round");
        record.place = attribute_of(cities_.named_by(tournament, "city"), "name");
        record.began = record::start_of_day_in(attribute_of(tournament, "start"));
    }

    record::Collector& collector_;
    RifList cities_;
    RifList rules_;
    RifList openings_;
    RifList players_;
    RifList tournaments_;
};

}  // namespace

bool looks_like_rif(std::string_view text) {
    return record::trim_front(text).starts_with('<') && text.find("<database") != std::string_view::npos;
}

record::Reading read_rif(std::string_view text, const record::ReadOptions& options) {
    int line = 1;
    std::ptrdiff_t counted = 0;
    const auto line_at = [&](std::ptrdiff_t offset) {
        offset = std::clamp(offset, counted, std::ssize(text));
        line += static_cast<int>(std::count(text.begin() + counted, text.begin() + offset, '\n'));
        counted = offset;
        return line;
    };
    record::Collector collector(options);
    pugi::xml_document document;
    if (const auto parsed = document.load_buffer(text.data(), text.size(), pugi::parse_default, pugi::encoding_utf8);
        !parsed) {
        collector.refuse(
            record::note_at(line_at(parsed.offset), record::phrase("its XML is damaged or cut short here")));
        return std::move(collector).finish();
    }
    RifReader reader(document.child("database"), collector);
    for (const pugi::xml_node game : document.child("database").child("games").children("game")) {
        collector.collect([&] { return reader.read(game, line_at(game.offset_debug())); });
    }
    return std::move(collector).finish();
}

}  // namespace gomoku::files
