#include "desktop/Appearance.h"
#include "look/FlatStyle.h"
#include "look/Theme.h"

#include <QApplication>
#include <QLibraryInfo>
#include <QStyle>
#include <QToolTip>
#include <QTranslator>

namespace schedscope::desktop {

namespace {

void translateInto(const QLocale& locale) {
    QLocale::setDefault(locale);
    qDeleteAll(qApp->findChildren<QTranslator*>());
    for (const auto& [catalogue, folder] : {std::pair<QString, QString>("schedscope", ":/translations"),
                                            {"qtbase", QLibraryInfo::path(QLibraryInfo::TranslationsPath)}}) {
        if (auto* translator = new QTranslator(qApp); translator->load(catalogue + '_' + locale.name(), folder)) {
            QApplication::installTranslator(translator);
        }
    }
}

} // namespace

void applyAppearance(const Preferences& preferences) {
    static const QFont usual = QApplication::font();
    static const bool isSystemDark = QApplication::palette().window().color().lightness() < 128;
    translateInto(preferences.language().isEmpty() ? QLocale(QLocale::system().uiLanguages().value(0))
                                                   : QLocale(preferences.language()));
    QApplication::setStyle(new views::FlatStyle);
    QApplication::setPalette(
        views::paletteOf(preferences.theme().isEmpty() ? isSystemDark : preferences.theme() == "dark"));
    QToolTip::setPalette(QApplication::palette());
    QFont font = usual;
    font.setPointSizeF(usual.pointSizeF() * (preferences.isPresentationMode() ? 1.5 : 1));
    QApplication::setFont(font);
}

} // namespace schedscope::desktop
