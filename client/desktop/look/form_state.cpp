#include "client/desktop/look/form_state.hpp"

#include <QCheckBox>
#include <QComboBox>
#include <QLineEdit>
#include <QPushButton>

namespace gomoku::desktop {

FormState::FormState(const QWidget& page) {
    for (const auto* field : page.findChildren<QLineEdit*>()) texts_[field->objectName()] = field->text();
    for (const auto* box : page.findChildren<QComboBox*>()) choices_[box->objectName()] = box->currentIndex();
    for (const auto* box : page.findChildren<QCheckBox*>()) ticks_[box->objectName()] = box->isChecked();
    for (const auto* tab : page.findChildren<QPushButton*>()) {
        if (tab->isChecked() && tab->property("role") == "tab") checked_tabs_ << tab->objectName();
    }
}

void FormState::restore(const QWidget& page) const {
    for (auto* field : page.findChildren<QLineEdit*>()) {
        if (const auto text = texts_.find(field->objectName()); text != texts_.end()) field->setText(text->second);
    }
    for (auto* box : page.findChildren<QComboBox*>()) {
        if (const auto index = choices_.find(box->objectName()); index != choices_.end())
            box->setCurrentIndex(index->second);
    }
    for (auto* box : page.findChildren<QCheckBox*>()) {
        if (const auto tick = ticks_.find(box->objectName()); tick != ticks_.end()) box->setChecked(tick->second);
    }
    for (auto* tab : page.findChildren<QPushButton*>()) {
        if (checked_tabs_.contains(tab->objectName())) tab->click();
    }
}

}  // namespace gomoku::desktop
