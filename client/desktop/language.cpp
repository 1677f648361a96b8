#include "client/desktop/language.hpp"

#include <QCoreApplication>
#include <QLibraryInfo>
#include <QTranslator>

#include "client/desktop/texts.hpp"

namespace gomoku::desktop {
namespace {

/// For Qt's own menus and dialogs, if the system has the file.
void translate_qt(const QString& file) {
    auto* translator = new QTranslator(QCoreApplication::instance());
    if (translator->load(file, QLibraryInfo::path(QLibraryInfo::TranslationsPath)))
        QCoreApplication::installTranslator(translator);
}

}  // namespace

Language language_for(const QLocale& locale) {
    for (const QString& name : locale.uiLanguages()) {
        const QLocale::Language language = QLocale(name).language();
        if (language == QLocale::Chinese) return Language::chinese;
        if (language == QLocale::English) break;
    }
    return Language::english;
}

void use_language(Language language) {
    qDeleteAll(QCoreApplication::instance()->findChildren<QTranslator*>(Qt::FindDirectChildrenOnly));
    if (language == Language::system) language = language_for(QLocale::system());

    // The default locale also picks the Chinese forms of characters that Japanese shares.
    QLocale::setDefault(QLocale(language == Language::chinese ? QLocale::Chinese : QLocale::English));
    use_catalogue(language == Language::chinese ? "zh-CN" : "en");
    if (language == Language::chinese) translate_qt("qtbase_zh_CN");
}

}  // namespace gomoku::desktop
