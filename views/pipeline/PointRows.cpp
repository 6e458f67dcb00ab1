#include "pipeline/PointRows.h"

#include "look/Marks.h"

namespace schedscope::views {

namespace {

/// The positions of a cycle's frames at one extension point.
std::vector<std::size_t> framesAt(const Replay::Cycle& cycle, std::size_t point) {
    std::vector<std::size_t> frames;
    for (std::size_t frame = 0; frame < cycle.frames.size(); ++frame) {
        if (cycle.frames[frame].step.point == static_cast<Point>(point)) {
            frames.push_back(frame);
        }
    }
    return frames;
}

Row pointRow(const Replay::Cycle& cycle, std::size_t point, std::size_t reached) {
    const std::vector<std::size_t> frames = framesAt(cycle, point);
    if (frames.empty() || frames.front() > reached) {
        const bool isPast =
            static_cast<Point>(point) < cycle.frames[reached].step.point || reached + 1 == cycle.frames.size();
        return {.cells = {pointNames[point], {}, isPast ? Text::tr("nothing runs here") : Text()},
                .style = Row::Style::Faint};
    }
    std::vector<Text> ran;
    std::vector<Text> refused;
    for (const std::size_t frame : frames) {
        if (const Step& step = cycle.frames[frame].step; frame <= reached && step.status.code != Code::Skip) {
            (step.status.isFailure() ? refused : ran).emplace_back(step.plugin);
        }
    }
    return {.cells = {pointNames[point],
                      {},
                      refused.empty() ? Text::join(ran, ", ") : Text::tr("refused by %1", Text::join(refused, ", "))},
            .mark = refused.empty() ? Standing::Fits : Standing::Unschedulable};
}

/// Of the plugins that do something, and of the idle ones.
std::array<std::vector<std::size_t>, 2> splitFramesAt(const Replay::Cycle& cycle, std::size_t point) {
    std::array<std::vector<std::size_t>, 2> parts;
    for (const std::size_t frame : framesAt(cycle, point)) {
        parts[cycle.frames[frame].step.status.code == Code::Skip ? 1 : 0].push_back(frame);
    }
    return parts;
}

Row pluginRow(const Replay::Cycle& cycle, std::size_t frame, std::size_t reached) {
    const auto& [step, note] = cycle.frames[frame];
    return frame > reached ? Row{.cells = {step.plugin}, .style = Row::Style::Faint}
                           : Row{{step.plugin, nameOf(step.status.code), note}, markOf(step.status.code)};
}

Rows pluginRowsOf(const Replay::Cycle& cycle, std::size_t point, std::size_t reached) {
    const auto parts = splitFramesAt(cycle, point);
    const auto rowOf = [&cycle, parts, reached](std::size_t index) {
        return index < parts[0].size()
                   ? pluginRow(cycle, parts[0][index], reached)
                   : Row{.cells = {Text::tr("%1 idle", parts[1].size())}, .style = Row::Style::Faint};
    };
    const auto idleRows = [&cycle, parts, reached](std::size_t index) {
        return Rows{
            index < parts[0].size() ? 0 : parts[1].size(),
            [&cycle, idle = parts[1], reached](std::size_t each) { return pluginRow(cycle, idle[each], reached); }};
    };
    return {parts[0].size() + (parts[1].empty() ? 0 : 1), rowOf, idleRows};
}

} // namespace

Rows pointRowsOf(const std::shared_ptr<const Replay>& replay, Replay::Position position) {
    const Replay::Cycle& cycle = replay->cycles[position.cycle];
    return {pointNames.size(),
            [replay, &cycle, position](std::size_t point) { return pointRow(cycle, point, position.frame); },
            [&cycle, position](std::size_t point) { return pluginRowsOf(cycle, point, position.frame); }};
}

std::vector<int> pathOfFrame(const Replay::Cycle& cycle, std::size_t frame) {
    const auto point = static_cast<int>(cycle.frames[frame].step.point);
    const auto [busy, idle] = splitFramesAt(cycle, point);
    std::vector path = {point, static_cast<int>(std::ranges::find(busy, frame) - busy.begin())};
    if (path.back() == std::ssize(busy)) {
        path.push_back(static_cast<int>(std::ranges::find(idle, frame) - idle.begin()));
    }
    return path;
}

} // namespace schedscope::views
