// The formats of `--instance-types`.

#include "autoscaling/karpenter/Catalogue.h"
#include "model/Fields.h"
#include "model/Names.h"
#include "model/Strings.h"
#include "snapshot/Dump.h"

#include <re2/re2.h>

namespace schedscope::autoscaling {
namespace {

using Provider = InstanceType::Provider;

std::int64_t countIn(const Document& value) {
    return readBetween(value, 0, std::numeric_limits<std::int32_t>::max(), 0);
}

class CatalogueReader {
public:
    void read(const Document& file) {
        if (file.isMapping() && !file.has("InstanceTypes") && !file.has("InstanceTypeOfferings")) {
            throw BadValue(file, Text::tr("this is no list of instance types"));
        }
        if (file.isMapping()) {
            std::ranges::for_each(file["InstanceTypes"].items(), [this](const Document& each) { readAws(each); });
            for (const Document& each : file["InstanceTypeOfferings"].items()) {
                if (each["LocationType"].text("availability-zone") == "availability-zone") {
                    zones_[require(each, "InstanceType").symbol()].push_back(require(each, "Location").symbol());
                }
            }
            return;
        }
        for (const Document& each : file.items()) {
            each.has("resourceType") ? readAzure(each) : each.has("guestCpus") ? readGoogle(each) : readStated(each);
        }
    }

    std::vector<InstanceType> finish() {
        std::vector<InstanceType> all;
        for (auto& [name, type] : types_) {
            if (type.provider != Provider::Stated && !zones_.empty()) {
                const std::vector<InstanceType::Offering> anywhere = std::exchange(type.offerings, {});
                for (const Symbol& zone : zones_[name]) {
                    std::ranges::for_each(anywhere, [&, &own = type](const auto& each) {
                        own.offerings.push_back({zone, each.capacityType});
                    });
                }
            }
            all.push_back(std::move(type));
        }
        return all;
    }

private:
    void readStated(const Document& source) {
        InstanceType type{require(source, "name").symbol(),
                          {},
                          {ResourceList::read(require(source, "capacity")), ResourceList::read(source["allocatable"])}};
        type.size.allocatable.fillFrom(type.size.capacity);
        for (const auto& [key, value] : Labels::read(source["labels"])) {
            type.labels.emplace(key, value);
        }
        type.labels.try_emplace(keys::instanceType, type.name);
        type.price = std::numeric_limits<double>::max();
        for (const Document& each : require(source, "offerings").items()) {
            type.offerings.push_back({each["zone"].symbol(), each["capacityType"].symbol()});
            type.price = std::min(type.price, Quantity::read(each["price"]).approximate());
        }
        types_[type.name] = type;
    }

    /// No command line prints prices, so the size stands for them.
    InstanceType& add(Provider provider, const Symbol& name, bool isArm, std::int64_t cores, std::int64_t mebibytes) {
        InstanceType& type = types_[name] = {name};
        type.provider = provider;
        type.labels = {{keys::instanceType, name},
                       {keys::architecture, Symbol(isArm ? "arm64" : "amd64")},
                       {keys::system, Symbol("linux")}};
        type.size.capacity.set(names::cpu, Quantity::ofUnits(cores));
        type.size.capacity.set(names::memory, Quantity::ofUnits(mebibytes << 20));
        type.offerings = {{{}, Symbol("on-demand")}, {{}, Symbol("spot")}};
        type.price = static_cast<double>(cores) + static_cast<double>(mebibytes) / 8192;
        return type;
    }

    static void addDevices(InstanceType& type, std::string_view resource, std::int64_t count) {
        constexpr double coresWorth = 16;
        if (count > 0) {
            type.size.capacity.set(Symbol(resource), Quantity::ofUnits(count));
            type.price += coresWorth * static_cast<double>(count);
        }
    }

    static void label(InstanceType& type, const std::string& key, const Text& value) {
        if (!value.empty()) {
            type.labels[Symbol(key)] = Symbol(value.str());
        }
    }

    void readAws(const Document& source) {
        const Symbol name = require(source, "InstanceType").symbol();
        const std::int64_t cores = countIn(require(require(source, "VCpuInfo"), "DefaultVCpus"));
        const std::int64_t mebibytes = countIn(require(require(source, "MemoryInfo"), "SizeInMiB"));
        InstanceType& type = add(Provider::Aws, name,
                                 contains(source["ProcessorInfo"]["SupportedArchitectures"].items(), Document("arm64")),
                                 cores, mebibytes);
        if (const Document& usage = source["SupportedUsageClasses"]; !usage.isNull()) {
            std::erase_if(type.offerings,
                          [&](const auto& each) { return !contains(usage.items(), Document(each.capacityType)); });
        }
        const Document& network = source["NetworkInfo"];
        const auto cards = network["NetworkCards"].items();
        const std::int64_t interfaces = countIn((cards.empty() ? network : cards.front())["MaximumNetworkInterfaces"]);
        type.size.capacity.set(
            names::pods,
            Quantity::ofUnits(interfaces == 0 ? 110
                                              : interfaces * (countIn(network["Ipv4AddressesPerInterface"]) - 1) + 2));

        // EKS Auto Mode has the same labels in its own domain.
        const auto labelAws = [&](const std::string& key, const Text& value) {
            label(type, "karpenter.k8s.aws/instance-" + key, value);
            label(type, "eks.amazonaws.com/instance-" + key, value);
        };
        const auto word = [](const Document& value) {
            std::string text = lowercased(value.text());
            std::ranges::replace(text, ' ', '-');
            return text;
        };
        static const RE2 pattern(R"((([a-z]+)(?:-\d+tb)?(\d+)[^.]*)\.(.+))");
        std::array<std::string, 4> parts;
        auto& [family, category, generation, size] = parts;
        RE2::FullMatch(name.view(), pattern, &family, &category, &generation, &size);
        labelAws("family", family);
        labelAws("category", category);
        labelAws("generation", generation);
        labelAws("size", size);
        labelAws("cpu", cores);
        labelAws("memory", mebibytes);
        labelAws("hypervisor", word(source["Hypervisor"]));
        labelAws("cpu-manufacturer", word(source["ProcessorInfo"]["Manufacturer"]));
        if (const Document& disks = source["InstanceStorageInfo"];
            disks["NvmeSupport"].text("unsupported") != "unsupported") {
            labelAws("local-nvme", countIn(disks["TotalSizeInGB"]));
        }
        for (const Document& gpu : source["GpuInfo"]["Gpus"].items()) {
            labelAws("gpu-name", word(gpu["Name"]));
            labelAws("gpu-manufacturer", word(gpu["Manufacturer"]));
            labelAws("gpu-count", countIn(gpu["Count"]));
            labelAws("gpu-memory", countIn(gpu["MemoryInfo"]["SizeInMiB"]));
            addDevices(type, word(gpu["Manufacturer"]) + ".com/gpu", countIn(gpu["Count"]));
        }
        for (const Document& device : source["NeuronInfo"]["NeuronDevices"].items()) {
            labelAws("accelerator-name", word(device["Name"]));
            addDevices(type, "aws.amazon.com/neuron", countIn(device["Count"]));
        }
    }

    void readAzure(const Document& source) {
        if (source["resourceType"].text() != "virtualMachines") {
            return;
        }
        std::map<std::string_view, std::string_view> has;
        std::ranges::for_each(source["capabilities"].items(),
                              [&](const Document& each) { has[each["name"].text()] = each["value"].text(); });
        const auto number = [&](std::string_view key) {
            return std::clamp(parseNumber<double>(has[key]).value_or(0), 0.0, 1e6);
        };
        const Symbol name = require(source, "name").symbol();
        const auto cores =
            static_cast<std::int64_t>(number(has.contains("vCPUsAvailable") ? "vCPUsAvailable" : "vCPUs"));
        const auto mebibytes = static_cast<std::int64_t>(number("MemoryGB") * 1024);
        InstanceType& type = add(Provider::Azure, name, has["CpuArchitectureType"] == "Arm64", cores, mebibytes);
        static const RE2 pattern(R"([A-Za-z]+_([A-Z]).*?(?:_v(\d+))?)");
        std::string family;
        std::string version;
        RE2::FullMatch(name.view(), pattern, &family, &version);
        label(type, "karpenter.azure.com/sku-name", name);
        label(type, "karpenter.azure.com/sku-family", family);
        label(type, "karpenter.azure.com/sku-version", version.empty() ? "1" : version);
        label(type, "karpenter.azure.com/sku-cpu", cores);
        label(type, "karpenter.azure.com/sku-memory", mebibytes);
        label(type, "karpenter.azure.com/sku-gpu-count", has["GPUs"]);
        addDevices(type, "nvidia.com/gpu", static_cast<std::int64_t>(number("GPUs")));
        for (const Document& place : source["locationInfo"].items()) {
            const std::string region = lowercased(place["location"].text());
            // Where there are no zones, nodes are in the zone "0".
            for (const Symbol& zone :
                 place["zones"].items().empty() ? std::vector{Symbol()} : readSymbols(place["zones"])) {
                const auto forbids = [&](const Document& each) {
                    return each["type"].text() == "Location" ||
                           contains(each["restrictionInfo"]["zones"].items(), Document(zone));
                };
                std::vector<Symbol>& zones = zones_[name];
                if (std::ranges::none_of(source["restrictions"].items(), forbids)) {
                    zones.emplace_back(zone.empty() ? "0" : region + '-' + zone.str());
                }
            }
        }
    }

    void readGoogle(const Document& source) {
        const Symbol name = require(source, "name").symbol();
        const std::int64_t cores = countIn(source["guestCpus"]);
        const std::int64_t mebibytes = countIn(require(source, "memoryMb"));
        InstanceType& type = add(Provider::Google, name, source["architecture"].text() == "ARM64", cores, mebibytes);
        label(type, "karpenter.k8s.gcp/instance-family", name.view().substr(0, name.view().find('-')));
        label(type, "karpenter.k8s.gcp/instance-cpu", cores);
        label(type, "karpenter.k8s.gcp/instance-memory", mebibytes);
        for (const Document& each : source["accelerators"].items()) {
            if (each["guestAcceleratorType"].text().starts_with("nvidia")) {
                addDevices(type, "nvidia.com/gpu", countIn(each["guestAcceleratorCount"]));
            }
        }
        const std::string_view zone = source["zone"].text();
        zones_[name].emplace_back(zone.substr(zone.rfind('/') + 1));
    }

    std::map<Symbol, InstanceType> types_;
    /// Where each provider's type is offered. Without any, all are everywhere.
    std::map<Symbol, std::vector<Symbol>> zones_;
};

} // namespace

std::shared_ptr<const Catalogue> Catalogue::read(std::span<const std::string> files) {
    CatalogueReader reader;
    for (const std::string& path : files) {
        const SourcedDocument file = readDocumentFile(path);
        try {
            reader.read(file.document);
        } catch (const BadValue& fault) {
            throw Error(file.origin.describe(file.document, fault));
        }
    }
    std::vector<InstanceType> types = reader.finish();
    if (types.empty()) {
        throw Error(Text::tr("%1: holds no instance types", files.back()));
    }
    return std::make_shared<const Catalogue>(std::move(types));
}

} // namespace schedscope::autoscaling
