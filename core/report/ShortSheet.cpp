#include "report/ShortSheet.h"

#include "presentation/ShortNames.h"

namespace schedscope {

namespace {

class ShortSheet final : public Sheet {
public:
    ShortSheet(std::unique_ptr<Sheet> sheet, const Cluster& cluster) : sheet_(std::move(sheet)), names_(cluster) {}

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

    std::string shortened(const Text& text) const { return names_.in(text.str()); }

    std::unique_ptr<Sheet> sheet_;
    ShortNames names_;
};

} // namespace

std::unique_ptr<Sheet> withShortNames(std::unique_ptr<Sheet> sheet, const Cluster& cluster) {
    return std::make_unique<ShortSheet>(std::move(sheet), cluster);
}

} // namespace schedscope
