#pragma once

#include <QWidget>
#include <map>

namespace gomoku::desktop {

/// What the user has typed and picked on a page, by the widgets' names, to be put into the page that replaces it.
class FormState {
public:
    explicit FormState(const QWidget& page);

    void restore(const QWidget& page) const;

private:
    std::map<QString, QString> texts_;
    std::map<QString, int> choices_;
    std::map<QString, bool> ticks_;
    QStringList checked_tabs_;
};

}  // namespace gomoku::desktop
