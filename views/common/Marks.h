#pragma once

#include "presentation/Verdicts.h"

#include <QColor>
#include <QIcon>

/// Each verdict has a shape as well as a colour. The colours are Okabe and Ito's, which colour-blind eyes tell apart.
namespace schedscope::views {

QColor colourOf(Standing standing);
QIcon iconOf(Standing standing);
/// A standing's shape in another colour.
const QPixmap& pixmapOf(Standing standing, const QColor& colour, int side, double pixelRatio);
Text meaningOf(Standing standing);

/// The standing whose mark an outcome or a code borrows.
Standing markOf(Outcome outcome);
Standing markOf(Code code);

/// The colour of a chart's series.
QColor seriesColour(std::size_t index);
QIcon swatchOf(const QColor& colour);

/// A tint and the faint text colour suit a light and a dark background alike.
QColor tintOf(QColor colour, float opacity);
QColor faintTextColour();

} // namespace schedscope::views
