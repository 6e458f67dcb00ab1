#include "report/ShortNames.h"

#include "admission/Owners.h"
#include "diagnosis/Pools.h"
#include "model/Strings.h"

namespace schedscope {

namespace {

constexpr std::string_view nameCharacters = "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789-_./";

/// From a dot on, as in ".ec2.internal". Empty if the nodes share none, or if they are named by their addresses.
std::string_view sharedSuffixOf(const NodeTable& nodes) {
    const std::string_view first = nodes.size() == 0 ? "" : nodes[NodeIndex{0}].name.view();
    const std::string_view suffix = first.substr(std::min(first.find('.'), first.size()));
    const bool isShared =
        std::ranges::all_of(nodes.byName(), [&](NodeIndex node) { return nodes[node].name.view().ends_with(suffix); });
    return isShared && suffix.find_first_not_of(".0123456789") != std::string_view::npos ? suffix : "";
}

class ShortNames final : public Sheet {
public:
    ShortNames(std::unique_ptr<Sheet> sheet, const Cluster& cluster)
        : sheet_(std::move(sheet)), cluster_(cluster), suffix_(sharedSuffixOf(cluster.nodes())) {}

    std::size_t width() const override { return sheet_->width(); }
    void blankLine() override { sheet_->blankLine(); }
    void heading(const Text& title) override { sheet_->heading(title); }
    void code(std::span<const std::string> lines, std::size_t indent) override { sheet_->code(lines, indent); }
    void finish() override { sheet_->finish(); }

    void table(const Row& header, const std::vector<Row>& rows, std::size_t indent) override {
        const auto shortenRow = [this](Row row) {
            std::ranges::for_each(row, [this](Cell& cell) { cell.text = shortened(cell.text); });
            return row;
        };
        std::vector<Row> body;
        std::ranges::transform(rows, std::back_inserter(body), shortenRow);
        sheet_->table(shortenRow(header), body, indent);
    }

private:
    void write(const Text& text, std::size_t indent, Tone tone, std::size_t hanging) override {
        sheet_->paragraph(shortened(text), indent, tone, hanging);
    }

    std::string shortened(const Text& text) const {
        const std::string whole = text.str();
        std::string result;
        for (std::string_view rest = whole; !rest.empty();) {
            std::string_view word = rest.substr(0, std::max<std::size_t>(rest.find_first_not_of(nameCharacters), 1));
            if (word.size() > 1) {
                takeSuffix(word, ".");
            }
            result += shortenedWord(word);
            rest.remove_prefix(word.size());
        }
        return result;
    }

    std::string shortenedWord(std::string_view word) const {
        const std::string_view name = word.substr(word.rfind('/') + 1);
        if (!suffix_.empty() && word.ends_with(suffix_) && cluster_.nodes().find(Symbol(name))) {
            return std::string(word.substr(0, word.size() - suffix_.size()));
        }
        if (name.size() == word.size()) {
            return std::string(word);
        }
        if (std::ranges::count(poolLabelKeys(), word, &Symbol::view) > 0) {
            return std::string(name);
        }
        const Pod* pod = cluster_.find<Pod>(Symbol(word.substr(0, word.find('/'))), Symbol(name));
        const std::size_t hash =
            pod == nullptr || revisionOf(*pod).size() < 6 ? std::string_view::npos : word.rfind(revisionOf(*pod));
        return hash == std::string_view::npos ? std::string(word)
                                              : std::string(word).replace(hash, revisionOf(*pod).size(), "…");
    }

    std::unique_ptr<Sheet> sheet_;
    const Cluster& cluster_;
    std::string_view suffix_;
};

} // namespace

std::unique_ptr<Sheet> withShortNames(std::unique_ptr<Sheet> sheet, const Cluster& cluster) {
    return std::make_unique<ShortNames>(std::move(sheet), cluster);
}

} // namespace schedscope
