#pragma once

#include "client/desktop/link/session.hpp"

namespace gomoku::desktop {

/// What a server has for this player wherever they are: challenges, and the admin's notice.
class Inbox final : public QObject {
    Q_OBJECT

public:
    explicit Inbox(Session& session);

    const std::vector<proto::Listing>& challenges() const { return challenges_; }
    void decline(const std::string& room);

    /// Empty if there is none, or it has been dismissed.
    QString notice() const { return notice_ == dismissed_ ? QString() : notice_; }
    void dismiss_notice();

signals:
    void challenges_changed();

    /// Follows challenges_changed if one of them is new.
    void challenged();
    void notice_changed();

private:
    void take(const proto::Message& message);
    void set_challenges(const std::vector<proto::Listing>& challenges);
    void set_notice(const QString& notice);

    Session& session_;
    std::vector<proto::Listing> challenges_;
    QString notice_;
    QString dismissed_;
};

}  // namespace gomoku::desktop
