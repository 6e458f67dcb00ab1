#include "jobqueues/QueuesView.h"

#include "common/Controls.h"

namespace schedscope::views {

namespace {

/// One row for each resource of each queue. The first names the queue.
Row rowOfQuota(const batch::Round& round, std::size_t position, std::size_t index) {
    const batch::QueueState& queue = round.queues[position];
    std::string indent;
    for (auto above = queue.parent; above; above = round.queues[*above].parent) {
        indent += "    ";
    }
    Row row{.cells = {index == 0 ? indent + queue.name.str() : ""}, .tip = nameOf(queue.system)};
    if (queue.lines.empty()) {
        row.cells.resize(7);
        return row;
    }
    const batch::QueueState::Line& line = queue.lines[index];
    const auto shown = [&](std::int64_t amount) {
        return amount == 0 ? Text("–") : Text(formatAmount(line.resource, amount));
    };
    // What waits has no flavour yet, so it stands once for each resource.
    const bool isFirstOfResource =
        &*std::ranges::find(queue.lines, line.resource, &batch::QueueState::Line::resource) == &line;
    row.cells.insert(row.cells.end(),
                     {line.flavor.empty() ? Text(line.resource) : Text::join({line.flavor, line.resource}, ": "),
                      shown(line.used), shown(line.guaranteed), shown(line.borrowed),
                      line.free ? formatAmount(line.resource, std::max<std::int64_t>(0, *line.free)) : "",
                      isFirstOfResource ? shown(batch::valueIn(queue.waiting, line.resource)) : Text()});
    return row;
}

Row rowOfTicket(const batch::Ticket& ticket) {
    const bool isHeld = ticket.hindrance != batch::Hindrance::None;
    return {.cells = {keyOf(ticket.id), ticket.queue, ticket.place == 0 ? Text() : Text(ticket.place),
                      isHeld ? ticket.reason
                             : Text::tr("%1 would admit it to the queue %2.", nameOf(ticket.system), ticket.queue)},
            .mark = isHeld ? Standing::Unschedulable : Standing::Fits,
            .tip = ticket.recorded.empty() ? Text()
                                           : Text::tr("%1 last said \"%2\".", nameOf(ticket.system), ticket.recorded),
            .target = {.pod = ticket.pods.empty() ? SymbolPair() : ticket.pods.front()->id()}};
}

} // namespace

QueuesView::QueuesView(Session& session)
    : Page(session),
      quotas_(new RowView(
          session, tr("Quotas"),
          {tr("Queue"), tr("Resource"), tr("Used"), tr("Guaranteed"), tr("Borrowed"), tr("Free"), tr("Waiting")}, 6)),
      waiting_(new RowView(session, tr("Waiting groups"), {tr("Group"), tr("Queue"), tr("Place"), tr("Reason")}, 3)) {
    quotas_->setObjectName("quotas");
    waiting_->setObjectName("waiting");
    setContent(newStack(quotas_, 1, waiting_, 1));
    follow(session.scenes);
    connect(waiting_, &RowView::chosen, this, [&session](const Row& row) { session.selection.select(row.target); });
}

void QueuesView::present() {
    const ScenePtr scene = session().scenes.current();
    const batch::Round& round = scene->survey->run().queued();
    if (round.queues.empty()) {
        showNotice(tr("This cluster has no job queues."));
        return;
    }
    std::vector<std::pair<std::size_t, std::size_t>> lines;
    for (std::size_t position = 0; position < round.queues.size(); ++position) {
        for (std::size_t index = 0; index < std::max<std::size_t>(1, round.queues[position].lines.size()); ++index) {
            lines.emplace_back(position, index);
        }
    }
    quotas_->setRows(
        {lines.size(),
         [scene, &round, lines](std::size_t row) { return rowOfQuota(round, lines[row].first, lines[row].second); }},
        scene->isRefresh);
    waiting_->setRows(
        {round.tickets.size(), [scene, &round](std::size_t row) { return rowOfTicket(round.tickets[row]); }},
        scene->isRefresh);
    showContent();
}

} // namespace schedscope::views
