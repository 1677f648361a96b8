#pragma once

#include <variant>

#include "client/bot/engine/abilities.hpp"
#include "client/bot/engine/engine_process.hpp"
#include "client/bot/engine/gomocup.hpp"
#include "client/bot/engine/time_budget.hpp"

namespace gomoku::bot {

/// The dialogue with an engine. Its user asks about whole positions; this knows what the engine has been told, and
/// clears its board or runs it anew as needed. Callbacks come from the event loop, never from the call itself.
class Engine {
public:
    struct Question {
        gomocup::Stones stones;
        Topic topic = Topic::move;
        std::function<TimeBudget()> budget;  ///< Called once the engine is ready, which may take a while.
    };

    /// The points are as many as the question allows, but may be anywhere. None means SWAP.
    struct Answer {
        std::vector<Point> points;
    };

    /// It takes no questions on this topic.
    struct Unable {};

    /// It has been killed, and the next question runs it anew. `what` follows "the engine".
    struct Fault {
        std::string what;
    };

    using Outcome = std::variant<Answer, Unable, Fault>;

    Engine(EventLoop& loop, std::vector<std::string> command, Duration grace, EngineLog& log);
    Engine(const Engine&) = delete;
    Engine& operator=(const Engine&) = delete;
    ~Engine();

    /// Comes first, and once: sees that the engine runs and takes this board, and asks for its name.
    void start(const Rules& rules, std::function<void(const std::optional<Fault>&)> done);

    /// For the games that follow. The rule and the board stay.
    void use_clock(const std::optional<TimeControl>& clock) { rules_.clock = clock; }

    /// As the engine gave it, in any encoding. Empty if it gave none.
    const std::string& name() const { return name_; }

    /// Precondition of these two: no question is open.
    void begin_game();
    void ask(Question question, std::function<void(const Outcome&)> done);

    /// Takes back the open question, if any. Its answer never comes.
    void cancel();

    /// Kills it, for an answer that was illegal.
    void dismiss(const std::string& what);

private:
    /// What is awaited.
    enum class Phase : std::uint8_t { nothing, start, about, restart, move, swap2_marker, swap2 };

    void launch();
    void quit();
    void await(Phase phase, const gomocup::Lines& lines, Duration limit);
    void become_idle();
    void clear_board();
    void proceed();
    void put_question();
    void conclude(const Outcome& outcome);
    void take_line(const std::string& line);
    void take_move(const gomocup::Reply& reply, const std::string& line);
    void take_swap2(const gomocup::Reply& reply, const std::string& line);
    void take_failure(const std::string& what, bool has_hung = false);
    bool is_thinking() const;

    EventLoop& loop_;
    std::vector<std::string> command_;
    Duration grace_;
    EngineLog& log_;
    Rules rules_;

    // What it has shown of itself.
    std::string name_;
    bool knows_restart_ = true;
    Abilities abilities_;
    std::string last_complaint_;

    std::optional<EngineProcess> process_;
    Phase phase_ = Phase::nothing;
    Timer timer_;
    std::optional<gomocup::Stones> board_;  ///< The engine's; nothing if there is no telling.
    std::optional<Point> echo_;             ///< Some engines repeat the point of a PLAY, and some do not.
    bool owes_about_ = false;               ///< Its answer to ABOUT is late, and may be any text.
    std::optional<Fault> fault_;            ///< It waits for a question whose outcome it can be.

    std::function<void(const std::optional<Fault>&)> on_started_;
    std::optional<Question> question_;
    std::function<void(const Outcome&)> on_outcome_;
};

}  // namespace gomoku::bot
