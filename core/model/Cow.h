#pragma once

#include <atomic>
#include <cstdint>
#include <utility>

namespace schedscope {

/// A value that is shared between copies until one of them is edited. It starts as a default `T`.
template <class T>
class Cow {
public:
    Cow() = default;
    Cow(const Cow& other) noexcept : box_(other.box_) {
        if (box_ != nullptr) {
            box_->references.fetch_add(1, std::memory_order_relaxed);
        }
    }
    Cow(Cow&& other) noexcept : box_(std::exchange(other.box_, nullptr)) {}
    Cow& operator=(Cow other) noexcept {
        std::swap(box_, other.box_);
        return *this;
    }
    ~Cow() {
        if (box_ != nullptr && box_->references.fetch_sub(1, std::memory_order_acq_rel) == 1) {
            delete box_;
        }
    }

    const T& operator*() const { return box_ == nullptr ? blank() : box_->value; }
    const T* operator->() const { return &**this; }

    T& edit() {
        if (box_ == nullptr || box_->references.load(std::memory_order_acquire) != 1) {
            Cow copy;
            copy.box_ = new Box{1, **this};
            std::swap(box_, copy.box_);
        }
        return box_->value;
    }

private:
    struct Box {
        std::atomic<std::uint32_t> references;
        T value;
    };

    static const T& blank() {
        static const T value{};
        return value;
    }

    Box* box_ = nullptr;
};

} // namespace schedscope
