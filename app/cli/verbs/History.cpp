#include "cli/Verbs.h"
#include "report/HistoryReport.h"

namespace schedscope::cli {
namespace {

/// By name, as the target may be long gone.
bool isTarget(const PodQuery& query, const Pod& pod, const Cluster& cluster) {
    const std::size_t slash = query.target.find('/');
    const auto kind = slash == std::string::npos ? std::nullopt : kindCalled(query.target.substr(0, slash));
    const Symbol name(query.target.substr(slash + 1));
    return query.namesPod(pod) ||
           (query.selects(pod, cluster) &&
            (query.target.empty() ||
             (kind == Kind::Node ? pod.nodeName == name
                                 : kind && Owner::named(*kind, pod.ns, name).owns(pod, cluster))));
}

} // namespace

Tally tellHistory(Command& command) {
    const Options& options = command.options();
    const Time now = command.cluster()->now();
    const history::Recording* recording = command.recording();
    std::span<const history::Transition> transitions;
    std::span<const history::Gap> gaps;
    ClusterPtr start = command.cluster();
    if (recording != nullptr) {
        transitions = {recording->transitions.begin(),
                       std::ranges::upper_bound(recording->transitions, now, {}, &history::Transition::at)};
        gaps = {recording->gaps.begin(), std::ranges::upper_bound(recording->gaps, now, {}, &history::Gap::from)};
        start = Workspace::of(recording->start, options.settings).cluster;
    }
    const history::Chronicle chronicle = command.timed([&] {
        return history::Chronicle::of(command.scheduler(), start, transitions,
                                      std::bind_front(isTarget, options.query));
    });
    if (!options.query.target.empty() && chronicle.spans.empty()) {
        throw Error(Text::tr("nothing is on record about %1", options.query.target));
    }
    const auto asText = [&](Sheet& out) {
        options.query.target.empty() ? printWaits(out, chronicle, now) : printLives(out, chronicle, now);
        printReliability(out, chronicle, gaps);
        if (recording == nullptr) {
            out.blankLine();
            out.paragraph(
                Text::tr(
                    "This is what events and conditions tell, with each cause as it is now. `record` keeps the rest."),
                0, Sheet::Tone::Faint);
        }
    };
    command.print([&](JsonWriter& json) { writeChronicle(json, chronicle, gaps); }, asText);
    return {.pods = chronicle.spans.size()};
}

} // namespace schedscope::cli
