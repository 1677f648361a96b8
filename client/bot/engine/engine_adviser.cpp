#include "client/bot/engine/engine_adviser.hpp"

#include <algorithm>
#include <mutex>

#include "client/bot/engine/engine.hpp"

namespace gomoku::bot {
namespace {

constexpr Duration lateness_forgiven = std::chrono::seconds(2);
constexpr Duration rest_after_a_fault = std::chrono::minutes(1);

class EngineAdviser final : public analysis::Adviser {
public:
    EngineAdviser(std::vector<std::string> command, std::function<void(const std::string&)> report)
        : command_(std::move(command)), report_(std::move(report)) {}

    std::optional<Point> advise(const Game& game, Duration time, const analysis::MustStop& must_stop) override {
        const std::unique_lock in_use(mutex_, std::try_to_lock);
        const Kind kind{game.rules().rule, game.rules().size};
        if (!in_use || Instant::clock::now() < resting_until_[kind] || must_stop()) return std::nullopt;
        if (!engine_ || kind != kind_) start(kind);
        // A slow start goes on, for the next question.
        loop_.run_until([&] { return has_started_ || must_stop(); });
        const auto advice = has_started_ && !fault_ ? ask(game, time, must_stop) : std::nullopt;
        if (fault_) {
            report_("the analysis engine " + *fault_ + "; the built-in one serves for a minute");
            resting_until_[kind] = Instant::clock::now() + rest_after_a_fault;
            engine_.reset();
        }
        return advice;
    }

    std::string name() const override {
        const std::scoped_lock lock(name_mutex_);
        return name_;
    }

private:
    using Kind = std::pair<Rule, int>;

    void start(Kind kind) {
        kind_ = kind;
        has_started_ = false;
        fault_.reset();
        engine_.emplace(loop_, command_, lateness_forgiven, log_);
        engine_->start({.rule = kind.first, .size = kind.second}, [this](const std::optional<Engine::Fault>& fault) {
            has_started_ = true;
            if (fault) fault_ = fault->what;
            const std::scoped_lock lock(name_mutex_);
            if (!engine_->name().empty()) name_ = engine_->name();
        });
    }

    std::optional<Point> ask(const Game& game, Duration time, const analysis::MustStop& must_stop) {
        const bool has_pass = std::ranges::count(game.moves(), Move()) > 0;
        Engine::Question question{gomocup::stones_for_mover(game), has_pass ? Topic::move_after_pass : Topic::move};
        question.budget = [time] { return TimeBudget{time, std::nullopt, time + lateness_forgiven}; };
        std::optional<Engine::Outcome> outcome;
        engine_->ask(std::move(question), [&outcome](const Engine::Outcome& given) { outcome = given; });
        loop_.run_until([&] { return outcome || must_stop(); });
        if (!outcome) {
            engine_->cancel();
            return std::nullopt;
        }
        if (const auto* fault = std::get_if<Engine::Fault>(&*outcome)) fault_ = fault->what;
        const auto* answer = std::get_if<Engine::Answer>(&*outcome);
        if (answer == nullptr) return std::nullopt;
        if (answer->points.size() == 1 && !game.check(action::Move{answer->points.front()}))
            return answer->points.front();
        fault_ = "plays an illegal point";
        return std::nullopt;
    }

    std::vector<std::string> command_;
    std::function<void(const std::string&)> report_;

    std::mutex mutex_;
    EventLoop loop_{EventLoop::Signals::left_alone};
    EngineLog log_{std::nullopt};
    std::optional<Engine> engine_;
    Kind kind_;
    bool has_started_ = false;
    std::optional<std::string> fault_;
    std::map<Kind, Instant> resting_until_;  ///< An engine that refuses one board may take another.

    mutable std::mutex name_mutex_;
    std::string name_ = "engine";
};

}  // namespace

std::unique_ptr<analysis::Adviser> make_engine_adviser(std::vector<std::string> command,
                                                       std::function<void(const std::string&)> report) {
    return std::make_unique<EngineAdviser>(std::move(command), std::move(report));
}

}  // namespace gomoku::bot
