#include "client/desktop/rules_wording.hpp"

#include <cmath>

#include "client/desktop/texts.hpp"
#include "client/desktop/wording.hpp"

namespace gomoku::desktop {

QString RulesWording::preset(proto::Preset preset) {
    switch (preset) {
        case proto::Preset::gomoku_tournament: return t("Gomoku tournament");
        case proto::Preset::renju_tournament: return t("Renju tournament");
        case proto::Preset::caro: return rule(Rule::caro);
        case proto::Preset::casual: break;
    }
    return t("Casual");
}

QString RulesWording::rule(const proto::Open<Rule>& rule) {
    if (rule == Rule::freestyle) return t("Freestyle");
    if (rule == Rule::standard) return t("Standard");
    if (rule == Rule::renju) return t("Renju");
    return rule == Rule::caro ? t("Caro") : word_of(rule);
}

QString RulesWording::rule_in_full(Rule rule) {
    switch (rule) {
        case Rule::standard: return t("Standard: exactly five win");
        case Rule::renju: return t("Renju: black has forbidden moves");
        case Rule::caro: return t("Caro: five, not shut in, win");
        case Rule::freestyle: break;
    }
    return t("Freestyle: five or more win");
}

QString RulesWording::opening(const proto::Open<Opening>& opening) {
    if (!opening.known()) return word_of(opening);
    switch (*opening.known()) {
        case Opening::pro: return t("Pro");
        case Opening::long_pro: return t("Long pro");
        case Opening::swap: return t("Swap");
        case Opening::swap2: return "Swap2";
        case Opening::rif: return "RIF";
        case Opening::yamaguchi: return t("Yamaguchi");
        case Opening::soosyrv8: return t("Soosõrv-8");
        case Opening::taraguchi10: return t("Taraguchi-10");
        case Opening::free: break;
    }
    return t("Free opening");
}

QString RulesWording::settings(const proto::Settings& settings) {
    const auto seconds = [](Duration time) { return std::chrono::duration<double>(time).count(); };
    QStringList parts{rule(settings.rule)};
    if (settings.rated) parts.prepend(t("Rated"));
    if (settings.opening != Opening::free) parts << opening(settings.opening);
    parts << QString("%1×%1").arg(settings.size);
    if (const auto& clock = settings.clock) {
        parts << t("{minutes} min + {seconds} s", {{"minutes", std::round(seconds(clock->initial) / 0.6) / 100},
                                                   {"seconds", seconds(clock->increment)}});
        if (clock->per_turn) parts << t("{seconds} s a turn", {{"seconds", seconds(*clock->per_turn)}});
    }
    if (settings.rule == Rule::renju && settings.fouls == Fouls::lose) parts << t("Fouls lose");
    if (!settings.undo) parts << t("No undo");
    return parts.join(" · ");
}

QString RulesWording::option(const proto::Open<Option>& option) {
    if (option == Option::black) return t("Play black");
    if (option == Option::white) return t("Play white");
    if (option == Option::place_two) return t("Place two more stones");
    return option == Option::propose ? t("Propose ten fifth moves") : word_of(option);
}

QString RulesWording::foul(const proto::Open<Foul>& foul) {
    if (foul == Foul::overline) return t("six or more in a row");
    if (foul == Foul::double_four) return t("two fours at once");
    return foul == Foul::double_three ? t("two open threes at once") : word_of(foul);
}

QString RulesWording::time(Duration time) {
    const auto two_digits = [](qint64 number) { return QString("%1").arg(number, 2, 10, QChar('0')); };
    const qint64 seconds = time.count() / 1000;
    if (seconds < 10) return QString("0:0%1.%2").arg(seconds).arg(time.count() / 100 % 10);
    const qint64 minutes = seconds / 60;
    const QString start =
        minutes < 60 ? QString::number(minutes) : QString::number(minutes / 60) + ':' + two_digits(minutes % 60);
    return start + ':' + two_digits(seconds % 60);
}

QString RulesWording::span(Duration span) {
    const auto seconds = std::chrono::ceil<std::chrono::seconds>(span).count();
    if (seconds % 60 != 0) return t("{seconds} s", {{"seconds", seconds}});
    const auto minutes = seconds / 60;
    return minutes % 60 != 0 ? t("{minutes} min", {{"minutes", minutes}}) : t("{hours} h", {{"hours", minutes / 60}});
}

QString RulesWording::time_taken(Duration taken) {
    using Tenths = std::chrono::duration<Duration::rep, std::deci>;
    const double seconds = std::chrono::duration<double>(std::chrono::floor<Tenths>(taken)).count();
    return seconds < 60 ? t("{seconds} s", {{"seconds", QString::number(seconds, 'f', 1)}}) : time(taken);
}

QString RulesWording::instruction(const proto::RoomState& room) {
    return with_fifths(task(room), room);
}

QString RulesWording::activity(const proto::RoomState& room) {
    return with_fifths(doing(room), room);
}

QString RulesWording::with_fifths(const QString& text, const proto::RoomState& room) {
    if (!room.fifths || !room.fifths->points.empty()) return text;
    return text + '\n' + t("Fifth moves that Black must propose: {count}.", {{"count", room.fifths->count}});
}

QString RulesWording::task(const proto::RoomState& room) {
    const proto::Open<StepName>& step = room.turn.value().step.value();
    if (!step.known()) return word_of(step);
    const QString next = Wording::color(color_of_move(room.moves.size()));
    switch (*step.known()) {
        case StepName::centre: return t("Place the first stone on the centre.");
        case StepName::anywhere: return t("Place a white stone anywhere.");
        case StepName::away: return t("Place your second stone in the shaded area, away from the centre.");
        case StepName::near: return t("Place a stone in the shaded area; your opponent may then swap colours.");
        case StepName::lay_three:
            return t("Place three stones (black, white, black) and keep it even: your opponent then picks a colour.");
        case StepName::lay_two: return t("Place two more stones (white, black); your opponent then picks a colour.");
        case StepName::standard_start:
            return t("Place stones two and three in the shaded area; your opponent then picks a colour.");
        case StepName::choose: return t("Choose your colour ({next} moves next).", {{"next", next}});
        case StepName::choose_or_lay_two:
            return t("Choose your colour (White moves next), or place two more stones and let your opponent choose.");
        case StepName::choose_or_propose:
            return t(
                "Choose your colour (Black moves next), or stay black and propose ten fifth moves; your opponent keeps "
                "one.");
        case StepName::declare:
            return t(
                "Say how many fifth moves Black must propose; more are harder for Black. Your opponent may then swap "
                "colours.");
        case StepName::propose:
            return t("Mark your fifth moves on the board, no two symmetric; your opponent keeps one.");
        case StepName::pick: break;
    }
    return t("Pick the proposed stone that stays as Black's fifth move; then you play White's.");
}

QString RulesWording::doing(const proto::RoomState& room) {
    const proto::TurnState& turn = room.turn.value();
    const QString name = Wording::short_name(room.seats, turn.seat);
    if (turn.action == TurnAction::choose) return t("{name} is choosing a colour.", {{"name", name}});
    if (turn.action == TurnAction::declare) return t("{name} is setting the number of fifth moves.", {{"name", name}});
    if (turn.action == TurnAction::propose) return t("{name} is proposing fifth moves.", {{"name", name}});
    if (turn.step == proto::Open(StepName::pick))
        return t("{name} is picking one of the fifth moves.", {{"name", name}});
    return t("{name} is placing a stone of the opening.", {{"name", name}});
}

}  // namespace gomoku::desktop
