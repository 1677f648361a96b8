#include "client/desktop/language.hpp"

#include <QCoreApplication>
#include <QLibraryInfo>
#include <QTranslator>

namespace gomoku::desktop {
namespace {

void install(const QString& file, const QString& folder) {
    auto* translator = new QTranslator(QCoreApplication::instance());
    if (translator->load(file, folder)) QCoreApplication::installTranslator(translator);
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
    if (language == Language::chinese) {
        install("gomoku_zh_CN", ":/i18n");
        install("qtbase_zh_CN", QLibraryInfo::path(QLibraryInfo::TranslationsPath));  // Qt's own menus, if present.
    }
}

}  // namespace gomoku::desktop
