#pragma once

#include "diagnosis/WorkloadStory.h"
#include "look/Theme.h"
#include "presentation/Verdicts.h"

#include <QColor>
#include <QIcon>

/// Each verdict has a shape as well as a colour. The colours are Okabe and Ito's, which colour-blind eyes tell apart.
namespace schedscope::views {

QColor colourOf(Standing standing);
Tone toneOf(Standing standing);
QIcon iconOf(Standing standing);
/// A standing's shape in another colour.
const QPixmap& pixmapOf(Standing standing, const QColor& colour, int side, double pixelRatio);

/// The standing whose mark an outcome or a code borrows.
Standing markOf(Outcome outcome);
Standing markOf(Code code);
Standing markOf(const WorkloadStory& story);

/// The colour of a chart's series: blues and greys, which mean no verdict.
QColor seriesColour(std::size_t index);
QIcon swatchOf(const QColor& colour);

} // namespace schedscope::views
