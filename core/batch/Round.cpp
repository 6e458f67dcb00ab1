#include "batch/Round.h"

namespace schedscope::batch {

std::string_view nameOf(System system) {
    return std::array{"Kueue", "Volcano", "YuniKorn"}.at(static_cast<std::size_t>(system));
}

Proposal Proposal::toUseQueue(const Symbol& queue, const Symbol& written, bool exists, const Object& object,
                              Document patch) {
    const bool isSlip =
        !exists && editDistance(written.view(), queue.view()) <= std::min<std::size_t>(2, written.view().size() / 2);
    return {Text::tr("Use the queue %1", queue), isSlip ? Reach::Slip : Reach::OtherQueue, &object, std::move(patch)};
}

Proposal Proposal::toCreate(Text title, const Object& sibling, Kind kind, const SymbolPair& id, const Document& spec) {
    return {
        std::move(title), Reach::SharedQueue, nullptr,
        Document::mapping({{"apiVersion", sibling.document["apiVersion"]}, {"kind", infoOf(kind).name}, {"spec", spec}})
            .with({"metadata", "name"}, id.second)
            .with({"metadata", "namespace"}, id.first.empty() ? Document() : Document(id.first))};
}

std::vector<const Object*> nearestTo(const Symbol& written, std::vector<const Object*> objects) {
    constexpr std::size_t most = 4;
    std::vector<std::tuple<std::size_t, Symbol, const Object*>> ranked;
    for (const Object* each : objects) {
        if (each->name != written) {
            ranked.emplace_back(editDistance(written.view(), each->name.view()), each->name, each);
        }
    }
    std::ranges::sort(ranked);
    objects.resize(std::min(ranked.size(), most));
    std::transform(ranked.begin(), ranked.begin() + std::ssize(objects), objects.begin(),
                   [](const auto& each) { return std::get<const Object*>(each); });
    return objects;
}

Ticket& Ticket::hold(Text why, Hindrance by) {
    if (hindrance == Hindrance::None) {
        hindrance = by;
        reason = std::move(why);
    }
    return *this;
}

const Ticket* Round::ticketOf(const Object* object) const {
    const auto found = positions.find(object);
    return found == positions.end() ? nullptr : &tickets[found->second];
}

Text describeShortage(const Symbol& queue, const Symbol& resource, std::int64_t free, std::int64_t most,
                      std::int64_t asked) {
    const auto shown = [&](std::int64_t amount) { return formatAmount(resource, std::max<std::int64_t>(amount, 0)); };
    return asked > most ? Text::tr("Queue %1 can never give more than %2 %3; it asks for %4.", queue, shown(most),
                                   resource, shown(asked))
                        : Text::tr("Queue %1 has %2 of its %3 %4 free; it asks for %5.", queue, shown(free),
                                   shown(most), resource, shown(asked));
}

std::string_view labelOf(const Object& object, std::string_view key) {
    return object.document["metadata"]["labels"][key].text();
}

} // namespace schedscope::batch
