#include "client/bot/engine/engine.hpp"

#include <system_error>
#include <utility>

#include <spdlog/spdlog.h>

#include "client/bot/text.hpp"

namespace gomoku::bot {
namespace {

using ReplyKind = gomocup::Reply::Kind;

constexpr int graces_to_start = 4;

/// Small engines pass over commands that they do not know in silence, and the clock may be running.
constexpr Duration time_for_optional_command = std::chrono::seconds(1);

void append(gomocup::Lines& lines, const gomocup::Lines& more) {
    lines.insert(lines.end(), more.begin(), more.end());
}

bool is_swap2(Topic topic) {
    return topic == Topic::swap2_opening || topic == Topic::swap2_choice;
}

const char* remedy(const Abilities& abilities, Topic topic) {
    if (!abilities.lacks(topic)) return "it is asked again, with each stone's owner";
    return is_swap2(topic) ? "the built-in opponent takes the steps of Swap2"
                           : "the built-in opponent takes the moves after a pass";
}

}  // namespace

Engine::Engine(EventLoop& loop, std::vector<std::string> command, Duration grace, EngineLog& log)
    : loop_(loop), command_(std::move(command)), grace_(grace), log_(log), timer_(loop) {}

Engine::~Engine() {
    quit();
}

void Engine::start(const Rules& rules, std::function<void(const std::optional<Fault>&)> done) {
    rules_ = rules;
    on_started_ = std::move(done);
    launch();
}

void Engine::begin_game() {
    fault_.reset();
    if (!process_) {
        launch();
    } else if (phase_ == Phase::nothing && board_ != gomocup::Stones()) {
        clear_board();
    }
}

void Engine::ask(Question question, std::function<void(const Outcome&)> done) {
    question_ = std::move(question);
    on_outcome_ = std::move(done);
    if (phase_ == Phase::nothing) become_idle();
}

void Engine::cancel() {
    question_.reset();
    if (!is_thinking()) return;
    // The protocol cannot interrupt a search, and waiting for its end would cost time on the clock.
    log_.write(EngineLog::Source::remark, "the game has moved on");
    launch();
}

void Engine::dismiss(const std::string& what) {
    log_.write(EngineLog::Source::remark, "the engine " + what);
    process_.reset();
}

void Engine::launch() {
    process_.reset();
    phase_ = Phase::start;
    owes_about_ = false;
    log_.write(EngineLog::Source::remark, "running " + command_.front());
    try {
        process_.emplace(
            loop_, command_, log_,
            EngineProcess::Handlers{.on_line = [this](const std::string& line) { take_line(line); },
                                    .on_failure = [this](const std::string& what) { take_failure(what); }});
    } catch (const std::system_error& error) {
        take_failure(fmt::format("cannot be run: {}: {}", command_.front(), error.code().message()));
        return;
    }
    await(Phase::start, {fmt::format("START {}", rules_.size)}, graces_to_start * grace_);
}

void Engine::quit() {
    if (!process_) return;
    process_->send({"END"});
    process_->let_exit();
    process_.reset();
}

void Engine::await(Phase phase, const gomocup::Lines& lines, Duration limit) {
    phase_ = phase;
    process_->send(lines);
    timer_.start(limit, [this, limit] {
        if (phase_ == Phase::about) {
            owes_about_ = true;
            become_idle();
        } else {
            take_failure(fmt::format("hangs: no answer in {} ms", limit.count()), true);
        }
    });
}

/// Lines that have already arrived are read first, so that none is taken for the answer to the next command.
void Engine::become_idle() {
    phase_ = Phase::nothing;
    timer_.start({}, [this] { proceed(); });
}

/// BOARD alone will not do: many engines add its stones to those that they have.
void Engine::clear_board() {
    if (knows_restart_) {
        await(Phase::restart, {"RESTART"}, time_for_optional_command);
    } else {
        quit();
        launch();
    }
}

void Engine::proceed() {
    if (on_started_) {
        std::exchange(on_started_, nullptr)(std::exchange(fault_, std::nullopt));
        return;
    }
    if (!question_) return;
    if (fault_) {
        conclude(*std::exchange(fault_, std::nullopt));
    } else if (abilities_.lacks(question_->topic)) {
        conclude(Unable{});
    } else if (!process_) {
        launch();
    } else if (board_ && (is_swap2(question_->topic) ? board_->empty() : leads_to(*board_, question_->stones))) {
        put_question();
    } else {
        clear_board();
    }
}

void Engine::put_question() {
    const TimeBudget budget = question_->budget();
    gomocup::Lines lines = board_->empty() ? gomocup::describe_rules(rules_) : gomocup::Lines();
    append(lines, gomocup::describe_time(budget.for_turn, budget.left));
    if (!is_swap2(question_->topic)) {
        append(lines, ask_for_move(*board_, question_->stones, rules_.size));
        await(Phase::move, lines, budget.until_hung);
        return;
    }
    // The answer to ABOUT parts complaints about INFO from one about SWAP2BOARD.
    const bool has_marker = !name_.empty();
    if (has_marker) lines.emplace_back("ABOUT");
    append(lines, ask_for_swap2(question_->stones, rules_.size, abilities_.wants_owners_in_swap2()));
    board_.reset();
    await(has_marker ? Phase::swap2_marker : Phase::swap2, lines, budget.until_hung);
}

void Engine::conclude(const Outcome& outcome) {
    phase_ = Phase::nothing;
    timer_.cancel();
    if (std::holds_alternative<Answer>(outcome)) abilities_.note_answer(question_->topic);
    question_.reset();
    std::exchange(on_outcome_, nullptr)(outcome);
}

void Engine::take_line(const std::string& line) {
    const gomocup::Reply reply = gomocup::parse_reply(line, rules_.size);
    if (reply.kind == ReplyKind::remark) return;
    const bool may_be_about = reply.kind == ReplyKind::about || reply.kind == ReplyKind::garbage;
    if (std::exchange(owes_about_, false) && may_be_about) return;
    const bool complains = reply.kind == ReplyKind::complaint;
    switch (phase_) {
        case Phase::start:
        case Phase::restart:
            if (complains) take_failure(fmt::format("refuses a board of size {}: {}", rules_.size, excerpt(line)));
            if (reply.kind != ReplyKind::ok) return;  // Such as a banner.
            board_.emplace();
            echo_.reset();
            if (on_started_) {
                await(Phase::about, {"ABOUT"}, time_for_optional_command);
            } else {
                become_idle();
            }
            return;
        case Phase::about:
            name_ = reply.name;
            become_idle();
            return;
        case Phase::move: take_move(reply, line); return;
        case Phase::swap2_marker:
            if (reply.kind == ReplyKind::about) phase_ = Phase::swap2;
            return;
        case Phase::swap2: take_swap2(reply, line); return;
        case Phase::nothing: return;
    }
}

void Engine::take_move(const gomocup::Reply& reply, const std::string& line) {
    if (reply.kind == ReplyKind::complaint) {
        // It may be about an INFO, with the move still to come.
        if (std::exchange(last_complaint_, line) != line) spdlog::warn("the engine says {}", excerpt(line));
        return;
    }
    if (reply.kind == ReplyKind::about || reply.kind == ReplyKind::ok) return;
    if (reply.points.size() != 1) {
        take_failure("answers with no point: " + excerpt(line));
        return;
    }
    const Point point = reply.points.front();
    if (std::exchange(echo_, std::nullopt) == point) return;
    if (reply.kind == ReplyKind::suggestion) {
        process_->send({"PLAY " + gomocup::write_point(point, rules_.size)});
        echo_ = point;
    }
    board_ = question_->stones;
    board_->push_back({.at = point, .is_own = true});
    conclude(Answer{reply.points});
}

void Engine::take_swap2(const gomocup::Reply& reply, const std::string& line) {
    if (!answers_swap2(reply, question_->stones.size())) {
        take_failure("answers SWAP2BOARD with " + excerpt(line));
        return;
    }
    conclude(Answer{reply.points});
}

bool Engine::is_thinking() const {
    return phase_ == Phase::move || phase_ == Phase::swap2_marker || phase_ == Phase::swap2;
}

/// Whatever an engine does about something optional, it is no fault. It is run anew, and spared that.
void Engine::take_failure(const std::string& what, bool has_hung) {
    dismiss(phase_ == Phase::restart ? "does not take RESTART" : what);
    if (phase_ == Phase::restart) {
        spdlog::info("the engine does not take RESTART, so it is run anew to clear its board");
        knows_restart_ = false;
        launch();
    } else if (is_thinking() && abilities_.excuse_failure(question_->topic, has_hung)) {
        spdlog::info("the engine {}, so {}", what, remedy(abilities_, question_->topic));
        become_idle();
    } else {
        if (phase_ != Phase::about) fault_ = Fault{what};
        become_idle();
    }
}

}  // namespace gomoku::bot
