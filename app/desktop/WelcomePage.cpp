#include "desktop/WelcomePage.h"

#include "common/CardButton.h"
#include "common/QtText.h"
#include "desktop/Samples.h"
#include "look/Theme.h"

#include <QClipboard>
#include <QFileInfo>
#include <QLabel>

namespace schedscope::desktop {

using views::CardButton;
using views::gap;
using views::Type;

namespace {

constexpr int cardsInRow = 4;

QLabel* newLabel(const QString& text, Type type, QPalette::ColorRole role = QPalette::WindowText) {
    QLabel* label = views::newPlainLabel(text);
    label->setFont(views::fontOf(type));
    label->setForegroundRole(role);
    return label;
}

} // namespace

WelcomePage::WelcomePage(views::Session& session, views::LessonPlayer& lessons, const Preferences& preferences)
    : opener_(session.opener), column_(new QVBoxLayout) {
    column_->addWidget(newLabel(tr("Why is my pod Pending?"), Type::Figure));
    column_->addWidget(
        newLabel(tr("Drop files here, or paste kubectl's output."), Type::Body, QPalette::PlaceholderText));
    addCards({}, {new CardButton(tr("Open a dump…"), tr("kubectl's output, a support bundle or manifests."),
                                 [this] { Q_EMIT openRequested(); }),
                  new CardButton(tr("Copy the dump command"), tr("It saves all that scheduling reads."),
                                 [] { views::copyText(completeDumpCommand); }),
                  new CardButton(tr("An empty cluster"), tr("Add nodes and workloads by hand."),
                                 [this] { opener_.openEmpty(); })});
    addCards(tr("Your clusters"), contextCards());
    QList<QWidget*> cards;
    for (const QString& path : preferences.recentFiles().mid(0, cardsInRow)) {
        cards << new CardButton(QFileInfo(path).fileName(), QFileInfo(path).path(),
                                [this, path] { opener_.openFiles({path}); });
    }
    addCards(tr("Recent files"), std::exchange(cards, {}));
    for (const Sample& sample : Sample::all()) {
        cards << new CardButton(sample.title, sample.description, [this, sample] { sample.openIn(opener_); });
        cards.back()->setObjectName(QFileInfo(sample.file).baseName());
    }
    addCards(tr("Samples"), std::exchange(cards, {}));
    for (const QString& path : views::builtInLessons()) {
        cards << new CardButton(
            QString("%1. %2").arg(cards.size() + 1).arg(views::textOf(views::readLesson(path).title)), {},
            [&lessons, path] { lessons.open(path); });
    }
    addCards(tr("Lessons"), cards);
    column_->addStretch();

    setWidget(new QWidget);
    auto* layout = new QHBoxLayout(widget());
    layout->setContentsMargins(gap(5), gap(10), gap(5), gap(5));
    layout->addStretch(1);
    layout->addLayout(column_, 10);
    layout->addStretch(1);
    setWidgetResizable(true);
    setFrameShape(QFrame::NoFrame);
    addAction({}, QKeySequence::Paste, this, &WelcomePage::paste);
}

void WelcomePage::addCards(const QString& title, const QList<QWidget*>& cards) {
    if (cards.empty()) {
        return;
    }
    column_->addSpacing(gap(3));
    if (!title.isEmpty()) {
        column_->addWidget(newLabel(title, Type::Label, QPalette::PlaceholderText));
    }
    auto* grid = new QGridLayout;
    const int across = cards.size() == cardsInRow + 1 ? cardsInRow + 1 : cardsInRow;
    for (int index = 0; index < cards.size(); ++index) {
        grid->addWidget(cards[index], index / across, index % across);
    }
    for (int column = 0; column < across; ++column) {
        grid->setColumnStretch(column, 1);
    }
    column_->addLayout(grid);
}

QList<QWidget*> WelcomePage::contextCards() {
    QList<QWidget*> cards;
    try {
        for (const std::string& name : Kubeconfig().contexts()) {
            cards << new CardButton(views::toQt(name), tr("Connect, read-only."),
                                    [this, name] { opener_.connectTo({.context = name}); });
        }
    } catch (const Error& error) {
        cards << newLabel(views::toQt(error.text()), Type::Small, QPalette::PlaceholderText);
    }
    return cards;
}

void WelcomePage::paste() {
    opener_.openText(tr("Pasted text"), "clipboard", QGuiApplication::clipboard()->text().toUtf8());
}

} // namespace schedscope::desktop
