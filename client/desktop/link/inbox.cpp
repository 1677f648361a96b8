#include "client/desktop/link/inbox.hpp"

#include <algorithm>
#include <utility>

namespace gomoku::desktop {

Inbox::Inbox(Session& session) : session_(session) {
    connect(&session, &Session::received, this, &Inbox::take);
    connect(&session, &Session::went_offline, this, [this] {
        set_challenges({});
        // Over a mere drop the notice stays: it may be the one that explains it.
        if (!session_.server()) set_notice({});
    });
}

void Inbox::decline(const std::string& room) {
    session_.ask(proto::request::DeclineChallenge{room});
}

void Inbox::dismiss_notice() {
    dismissed_ = notice_;
    emit notice_changed();
}

void Inbox::take(const proto::Message& message) {
    if (std::holds_alternative<proto::Welcome>(message)) set_notice({});
    if (const auto* notice = std::get_if<proto::Notice>(&message))
        set_notice(QString::fromStdString(notice->text.value_or("")));
    if (const auto* waiting = std::get_if<proto::Challenges>(&message)) set_challenges(waiting->rooms);
}

void Inbox::set_challenges(const std::vector<proto::Listing>& challenges) {
    const auto before = std::exchange(challenges_, challenges);
    const auto is_new = [&before](const proto::Listing& challenge) {
        return std::ranges::count(before, challenge.code, &proto::Listing::code) == 0;
    };
    emit challenges_changed();
    if (std::ranges::any_of(challenges_, is_new)) emit challenged();
}

void Inbox::set_notice(const QString& notice) {
    notice_ = notice;
    emit notice_changed();
}

}  // namespace gomoku::desktop
