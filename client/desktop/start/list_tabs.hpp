#pragma once

#include <QButtonGroup>
#include <QHBoxLayout>
#include <QStackedWidget>

namespace gomoku::desktop {

/// Several lists in one place, under a row of headings that choose between them. The first one added is shown.
class ListTabs : public QWidget {
public:
    ListTabs();

    void add(const QString& heading, const char* name, QWidget* list);

private:
    QButtonGroup buttons_;
    QHBoxLayout* headings_;
    QStackedWidget* lists_;
};

}  // namespace gomoku::desktop
