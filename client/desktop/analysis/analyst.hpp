#pragma once

#include <QObject>
#include <QThreadPool>
#include <stop_token>

#include "common/analysis/effort.hpp"
#include "common/analysis/findings.hpp"

namespace gomoku::desktop {

/// Does one analysis or review at a time, on a thread of low priority. A new one, or destroying it, stops the last.
class Analyst : public QObject {
    Q_OBJECT

public:
    /// `nodes` is the effort for one position.
    explicit Analyst(int nodes);
    ~Analyst() override;

    /// Precondition: the game has no result.
    void analyse(const Game& game);

    /// The preconditions are those of analysis::Reviewer.
    void review(const Game& game, std::size_t first);

    /// No signal follows for the work so far. It does not wait, since a busy machine may not let that thread run soon.
    void stop();

signals:
    void analysed(const gomoku::analysis::Analysis& found);
    void progressed(int positions_done, int positions);
    void reviewed(const gomoku::analysis::Review& found);

private:
    void start(std::function<void(const analysis::Effort&)> work);

    /// Calls `tell` on this object's thread, unless the work has been stopped by then.
    void deliver(const analysis::Effort& effort, std::function<void()> tell);

    int nodes_;
    std::stop_source stop_;
    QThreadPool thread_;
};

}  // namespace gomoku::desktop
