#include "client/desktop/start/list_tabs.hpp"

#include "client/desktop/look/widgets.hpp"

namespace gomoku::desktop {

ListTabs::ListTabs() : headings_(new QHBoxLayout), lists_(new QStackedWidget) {
    headings_->setAlignment(Qt::AlignLeft);
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins(0, 0, 0, 0);
    layout->addLayout(headings_);
    layout->addWidget(lists_, 1);
}

void ListTabs::add(const QString& heading, const char* name, QWidget* list) {
    QPushButton* button = make_button(heading, name, [this, list] { lists_->setCurrentWidget(list); }, "tab");
    button->setCheckable(true);
    button->setChecked(lists_->count() == 0);
    buttons_.addButton(button);
    headings_->addWidget(button);
    lists_->addWidget(list);
}

}  // namespace gomoku::desktop
