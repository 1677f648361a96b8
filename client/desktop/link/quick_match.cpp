#include "client/desktop/link/quick_match.hpp"

namespace gomoku::desktop {

void QuickMatch::start(const proto::Settings& settings) {
    session_.settle();
    ++wishes_;
    wish_ = proto::request::Seek{settings};
    restate();
    emit changed();
}

void QuickMatch::cancel() {
    ++wishes_;
    wish_.reset();
    restate();
    emit changed();
}

void QuickMatch::end() {
    ++wishes_;
    wish_.reset();
    is_sent_ = false;
    emit changed();
}

void QuickMatch::restate() {
    if (!session_.is_connected()) return;
    if (wish_) {
        is_sent_ = true;
        session_.ask(*wish_, [this, seek = *wish_, asked = wishes_](const auto& error) {
            if (!error || asked != wishes_) return;
            end();
            emit refused(seek, *error);
        });
    } else if (is_sent_) {
        session_.ask(proto::request::CancelSeek{}, [this, asked = wishes_](const auto& error) {
            if (!error && asked == wishes_) is_sent_ = false;
        });
    }
}

}  // namespace gomoku::desktop
