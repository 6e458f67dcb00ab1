#include "kube/Listing.h"

#include "kube/Waiting.h"
#include "model/Strings.h"

#include <absl/cleanup/cleanup.h>

#include <future>

namespace schedscope {
namespace {

/// What came of listing one kind.
struct ListedKind {
    enum class Outcome : std::uint8_t { Listed, Forbidden, NotServed, Failed };

    Collection collection;
    Outcome outcome = Outcome::Listed;
    Text failure;
    std::vector<Text> warnings;
    std::vector<ObjectPtr> objects;
};

/// Throws if there is no going on without this kind.
ListedKind listKind(Collection collection, ApiClient& client, const std::stop_token& stop) {
    using Outcome = ListedKind::Outcome;
    const Kind kind = collection.kind;
    const bool isEssential = kind == Kind::Node || kind == Kind::Pod;
    ListedKind listed{std::move(collection)};
    try {
        listed.objects = listed.collection.listFirstServed(infoOf(kind).apiVersions(), client, listed.warnings, stop);
    } catch (const Error& error) {
        const auto* refusal = dynamic_cast<const ApiError*>(&error);
        const long status = refusal == nullptr ? 0 : refusal->status;
        listed.outcome = status == http::forbidden                  ? Outcome::Forbidden
                         : status == http::notFound && !isEssential ? Outcome::NotServed
                                                                    : Outcome::Failed;
        listed.failure = error.text();
        // A doubt is no help to a scheduler, which would bind all the same.
        if (listed.outcome == Outcome::Failed && (isEssential || !client.isReadOnly())) {
            throw;
        }
    }
    return listed;
}

/// Waits for answers, and meanwhile tells the user how far it is.
class ListingWait {
public:
    ListingWait(const ApiClient& client, const Progress& progress) : client_(client), progress_(progress) {}

    /// Takes each result as it comes, so that an error does not wait behind a slow kind. `names` say what each is.
    template <class Result>
    std::vector<Result> forAll(std::span<std::future<Result>> futures, const std::vector<Text>& names) {
        std::vector<std::optional<Result>> results(futures.size());
        for (std::size_t next = 0; next < futures.size();) {
            if (results[next]) {
                ++next;
                continue;
            }
            futures[next].wait_for(std::chrono::milliseconds(50));
            std::vector<Text> awaited;
            for (std::size_t index = next; index < futures.size(); ++index) {
                if (!results[index] && futures[index].wait_for(Clock::duration()) == std::future_status::ready) {
                    results[index] = futures[index].get();
                } else if (!results[index]) {
                    awaited.push_back(names[index]);
                }
            }
            report(std::move(awaited), futures.size());
        }
        std::vector<Result> all;
        std::ranges::transform(results, std::back_inserter(all), [](auto& each) { return std::move(*each); });
        return all;
    }

private:
    void report(std::vector<Text> awaited, std::size_t total) {
        if (awaited.empty()) {
            return;
        }
        if (progress_) {
            progress_(1 - static_cast<double>(awaited.size()) / static_cast<double>(total));
        }
        const auto waited = std::chrono::floor<std::chrono::seconds>(Clock::now() - start_);
        if (waited >= nextLine_ && client_.options().onSlowListing) {
            nextLine_ = waited + std::chrono::seconds(10);
            client_.options().onSlowListing(Text::tr("Still waiting for %1 from %2, after %3 s",
                                                     Text::list(std::move(awaited)), client_.server(), waited.count()));
        }
    }

    const ApiClient& client_;
    const Progress& progress_;
    Clock::time_point start_ = Clock::now();
    std::chrono::seconds nextLine_{3};
};

struct FirstContact {
    std::optional<Version> version;
    bool mayListAllPods = false;
};

FirstContact makeFirstContact(ApiClient& client, ListingWait& wait) {
    std::stop_source stop;
    auto contact = std::async(std::launch::async, [&] {
        return FirstContact{client.serverVersion(stop.get_token()),
                            !Collection{Kind::Pod}.isForbidden(client, stop.get_token())};
    });
    const absl::Cleanup abandon = [&] { stop.request_stop(); };
    return wait.forAll<FirstContact>({&contact, 1}, {Text::tr("a first answer")}).front();
}

/// Warns of the kinds that were not listed. Throws Error if that leaves neither nodes nor pods.
void noteGaps(const std::vector<ListedKind>& results, const std::string& context, Dump& dump) {
    std::vector<Text> forbidden;
    for (const ListedKind& listed : results) {
        const KindInfo& info = infoOf(listed.collection.kind);
        if (listed.outcome == ListedKind::Outcome::Failed) {
            dump.warnings.push_back(Text::tr("Verdicts are uncertain: %1", listed.failure));
            dump.coverage.damagedFiles.emplace(info.plural);
        }
        // A server forbids even what it does not serve, so a 403 for an optional kind says little.
        if (listed.outcome == ListedKind::Outcome::Forbidden && !info.traits.isOptional) {
            if (info.kind == Kind::Pod && !dump.coverage.has(Kind::Node)) {
                throw Error(listed.failure);
            }
            forbidden.emplace_back(info.plural);
        }
    }
    if (!forbidden.empty()) {
        dump.warnings.push_back(Text::tr("The context %1 may not list %2 (403), so some verdicts may be uncertain. The "
                                         "role schedscope-reader has all that is needed.",
                                         context, Text::list(forbidden, forbidden.size())));
    }
}

} // namespace

Listing Listing::take(ApiClient& client, std::span<const Kind> kinds, const Symbol& ns, const Progress& progress) {
    ListingWait wait(client, progress);
    const FirstContact contact = makeFirstContact(client, wait);
    Listing listing;
    Dump& dump = listing.dump;
    dump = {.version = contact.version,
            .moment = currentTime(),
            .coverage = {.kinds = {}, .isLive = true},
            .warnings = client.warnings()};
    if (!contact.mayListAllPods) {
        dump.coverage.podNamespaces = {ns.str()};
    }

    std::stop_source stop;
    std::vector<std::future<ListedKind>> futures;
    std::vector<std::unique_ptr<TaskPool>> threads;
    const absl::Cleanup abandon = [&] { stop.request_stop(); };
    for (const Kind kind : kinds) {
        const auto task = std::make_shared<std::packaged_task<ListedKind()>>([&, kind] {
            return listKind({kind, contact.mayListAllPods ? Symbol() : ns}, client, stop.get_token());
        });
        futures.push_back(task->get_future());
        threads.emplace_back(std::make_unique<TaskPool>(1))->post([task] { (*task)(); });
    }
    std::vector<ListedKind> results =
        wait.forAll<ListedKind>(futures, textsOf(kinds, [](Kind kind) { return infoOf(kind).plural; }));
    for (std::size_t index = 0; index < kinds.size(); ++index) {
        if (ListedKind& listed = results[index]; listed.outcome == ListedKind::Outcome::Listed) {
            std::ranges::move(listed.objects, std::back_inserter(dump.stored));
            std::ranges::copy(listed.warnings, std::back_inserter(dump.warnings));
            if (!listed.warnings.empty()) {
                dump.coverage.damagedFiles.emplace(infoOf(kinds[index]).plural);
            }
            dump.coverage.add(kinds[index]);
            listing.collections.push_back(listed.collection);
            listing.threads.push_back(std::move(threads[index]));
        }
    }
    noteGaps(results, client.context(), dump);
    return listing;
}

std::vector<Kind> everyKind() {
    std::vector<Kind> kinds;
    std::ranges::transform(allKinds(), std::back_inserter(kinds), &KindInfo::kind);
    return kinds;
}

std::vector<Kind> kindsForScheduling() {
    std::vector<Kind> kinds = everyKind();
    std::erase_if(kinds, [](Kind kind) { return !contains(split(infoOf(kind).schedulerVerbs, ' '), "watch"); });
    return kinds;
}

} // namespace schedscope
