#include "desktop/WelcomePage.h"

#include "common/QtText.h"
#include "desktop/Samples.h"
#include "session/SourceOpener.h"

#include <QBoxLayout>
#include <QCommandLinkButton>
#include <QFontDatabase>
#include <QLabel>

namespace schedscope::desktop {

WelcomePage::WelcomePage(views::SourceOpener& opener) {
    QLabel* title = views::newPlainLabel(tr("Why is my pod Pending?"));
    QFont large = title->font();
    large.setPointSizeF(large.pointSizeF() * 2);
    title->setFont(large);

    auto* open = new QCommandLinkButton(tr("Open a dump…"),
                                        tr("Or drop files here: kubectl's output, a support bundle or manifests."));
    connect(open, &QAbstractButton::clicked, this, &WelcomePage::openRequested);
    QLabel* command = views::newPlainLabel(views::toQt(completeDumpCommand));
    command->setFont(QFontDatabase::systemFont(QFontDatabase::FixedFont));
    command->setIndent(32);

    auto* column = new QVBoxLayout;
    column->addStretch();
    column->addWidget(title);
    column->addSpacing(12);
    column->addWidget(open);
    column->addWidget(command);
    column->addSpacing(24);
    column->addWidget(views::newPlainLabel(tr("Or try a sample:")));
    for (const Sample& sample : Sample::all()) {
        auto* button = new QCommandLinkButton(sample.title, sample.description);
        button->setObjectName(sample.name);
        connect(button, &QAbstractButton::clicked, this, [&opener, sample] { sample.openIn(opener); });
        column->addWidget(button);
    }
    auto* lesson = new QCommandLinkButton(tr("Take the first lesson"), tr("The Lessons menu has all sixteen."));
    connect(lesson, &QAbstractButton::clicked, this, &WelcomePage::lessonRequested);
    column->addWidget(lesson);
    column->addStretch();

    auto* layout = new QHBoxLayout(this);
    layout->addStretch(1);
    layout->addLayout(column, 4);
    layout->addStretch(1);
}

} // namespace schedscope::desktop
