/* memseg for C++17: an arena and a borrow that end with their scope, and a memory resource.
 *
 *     memseg::arena arena;
 *     const mseg_segment segment = arena.allocate<point>(100);
 *     for (point &each : memseg::borrow<point>(segment)) each.x = 1;
 *
 * Segments stay the C struct, and all of the C API works beside this. What can fail has two forms.
 * One throws memseg::error, or aborts if exceptions are off. The other takes an mseg_status last,
 * sets it, and gives an empty result on failure. */
#ifndef MEMSEG_MEMSEG_HPP
#define MEMSEG_MEMSEG_HPP

#include <memseg/memseg.h>

#include <cstddef>
#include <exception>
#include <new>
#include <type_traits>
#include <utility>

#if __has_include(<memory_resource>)
#include <memory_resource>
#endif
#if __cplusplus >= 202002L && __has_include(<span>)
#include <span>
#endif

namespace memseg {

class error : public std::exception {
  public:
    explicit error(mseg_status status) noexcept : status_(status) {}
    mseg_status status() const noexcept {
        return status_;
    }
    /* The word of mseg_status_name. */
    const char *what() const noexcept override {
        return mseg_status_name(status_);
    }

  private:
    mseg_status status_;
};

/* Throws any status but MSEG_OK. Without exceptions, it names the status and aborts. */
inline void check(mseg_status status) {
    if (status == MSEG_OK) return;
#ifdef __cpp_exceptions
    throw error(status);
#else
    mseg__abort(status);
#endif
}

namespace internal {

/* The line that constructs an arena. A default argument is evaluated in the caller, so each file
 * gets its own setting of MSEG_DEBUG even though the linker keeps one copy of the constructor. */
class caller {
  public:
#ifdef MSEG_DEBUG
    static caller here(const char *file = __builtin_FILE(), int line = __builtin_LINE()) noexcept {
        return caller(mseg__origin_at(file, line));
    }
#else
    static caller here() noexcept {
        return caller(nullptr);
    }
#endif

    mseg_status open(const mseg_arena_options *options, mseg_arena *handle) const noexcept {
        return origin_ ? mseg__open(origin_, options, handle) : (mseg_arena_open)(options, handle);
    }

  private:
    explicit caller(const char *origin) noexcept : origin_(origin) {}

    const char *origin_;
};

} // namespace internal

/* Owns an open arena, and converts to its handle. It is closed on destruction, or retired if it is
 * busy, so a borrow may outlive it. One that failed to open or was moved from is MSEG_ERR_CLOSED.
 * Destroying a confined one on another thread is reported, as scope.h describes.
 *
 * Leave out each constructor's last argument. Under MSEG_DEBUG it gives reports your line. */
class arena {
  public:
    arena(internal::caller from = internal::caller::here()) {
        check(from.open(nullptr, &handle_));
    }
    explicit arena(mseg_status &status, internal::caller from = internal::caller::here()) noexcept {
        status = from.open(nullptr, &handle_);
    }
    explicit arena(const mseg_arena_options &options,
                   internal::caller from = internal::caller::here()) {
        check(from.open(&options, &handle_));
    }
    arena(const mseg_arena_options &options, mseg_status &status,
          internal::caller from = internal::caller::here()) noexcept {
        status = from.open(&options, &handle_);
    }

    /* Takes over an arena that C has opened, such as a child. */
    static arena adopt(mseg_arena handle) noexcept {
        return arena(handle, adopted{});
    }

    arena(arena &&other) noexcept : handle_(std::exchange(other.handle_, {})) {}
    arena &operator=(arena &&other) noexcept {
        arena taken(std::move(other));
        std::swap(handle_, taken.handle_);
        return *this;
    }
    ~arena() {
        mseg__end_arena(&handle_);
    }

    operator mseg_arena() const & noexcept {
        return handle_;
    }
    /* The handle of a temporary would be stale at once. */
    operator mseg_arena() const && = delete;

    /* `count` zeroed elements. No constructor or destructor runs. */
    template <class T>
    [[nodiscard]] mseg_segment allocate(size_t count, mseg_status &status) const noexcept {
        static_assert(std::is_trivially_copyable_v<T>, "a segment holds plain bytes");
        mseg_segment segment;
        status = mseg_allocate_array(handle_, count, sizeof(T), alignof(T), &segment);
        return segment;
    }
    template <class T> [[nodiscard]] mseg_segment allocate(size_t count = 1) const {
        mseg_status status = MSEG_OK;
        const mseg_segment segment = allocate<T>(count, status);
        check(status);
        return segment;
    }

  private:
    struct adopted {};
    arena(mseg_arena handle, adopted) noexcept : handle_(handle) {}

    mseg_arena handle_{};
};

/* A borrow of a whole segment as a range of T: for reading if T is const, and else for reading and
 * writing. Slice the segment to borrow a part. It fails as mseg_borrow_region does, and with
 * MSEG_ERR_ARGUMENT if the segment is not a whole number of elements. */
template <class T> class borrow {
    static_assert(std::is_trivially_copyable_v<T>, "a borrow may be a copy of the bytes");
    static constexpr unsigned usual_flags = std::is_const_v<T> ? MSEG_READ : MSEG_READ_WRITE;

  public:
    explicit borrow(mseg_segment segment, unsigned flags = usual_flags) {
        check(start(segment, flags));
    }
    borrow(mseg_segment segment, mseg_status &status) noexcept {
        status = start(segment, usual_flags);
    }
    borrow(mseg_segment segment, unsigned flags, mseg_status &status) noexcept {
        status = start(segment, flags);
    }

    borrow(borrow &&other) noexcept {
        swap(other);
    }
    borrow &operator=(borrow &&other) noexcept {
        borrow taken(std::move(other));
        swap(taken);
        return *this;
    }
    /* The status is lost here. Where a write-back can fail, as on a heap segment, call release. */
    ~borrow() {
        if (handle_.loan_) mseg__end_borrow(&handle_);
    }

    /* As mseg_release. Unless that leaves it borrowed, the range is then empty. */
    [[nodiscard]] mseg_status release() noexcept {
        const mseg_status status = mseg_release(handle_);
        if (status == MSEG_ERR_THREAD) return status;
        handle_ = {};
        span_ = {};
        return status;
    }

    T *data() const noexcept {
        return span_.data;
    }
    size_t size() const noexcept {
        return span_.count;
    }
    bool empty() const noexcept {
        return span_.count == 0;
    }
    T *begin() const noexcept {
        return span_.data;
    }
    T *end() const noexcept {
        return span_.data + span_.count;
    }
    /* Out of range is a fault, as in MSEG_AT. */
    T &operator[](size_t index) const {
        return MSEG_AT(span_, index);
    }

#ifdef __cpp_lib_span
    std::span<T> span() const & noexcept {
        return {span_.data, span_.count};
    }
    /* The span of a temporary would outlive the borrow. */
    std::span<T> span() const && = delete;
#endif

  private:
    mseg_status start(mseg_segment segment, unsigned flags) noexcept {
        const size_t size = mseg_size(segment);
        if (size % sizeof(T) != 0) return MSEG_ERR_ARGUMENT;
        return MSEG_BORROW(segment, 0, size / sizeof(T), flags, &handle_, &span_);
    }

    void swap(borrow &other) noexcept {
        std::swap(handle_, other.handle_);
        std::swap(span_, other.span_);
    }

    mseg_borrow handle_{};
    MSEG_SPAN(T) span_ {};
};

#ifdef __cpp_lib_memory_resource
/* Memory for std::pmr containers, by mseg_malloc and mseg_free: it counts in the arena's budget
 * until it is given back. Running out throws std::bad_alloc, or aborts if exceptions are off.
 *
 * It holds the arena as a borrow does, so the arena's memory outlasts it: a close or a reset is
 * MSEG_ERR_BUSY meanwhile. Over a shared arena, any thread may use it. */
class memory_resource final : public std::pmr::memory_resource {
  public:
    explicit memory_resource(mseg_arena from) : arena_(from) {
        check(hold());
    }
    memory_resource(mseg_arena from, mseg_status &status) noexcept : arena_(from) {
        status = hold();
    }

    memory_resource(const memory_resource &) = delete;
    memory_resource &operator=(const memory_resource &) = delete;
    ~memory_resource() override {
        mseg__end_borrow(&hold_);
    }

  private:
    mseg_status hold() noexcept {
        mseg_segment nothing;
        void *data = nullptr;
        if (arena_.key_ & MSEG__FOREVER) return MSEG_OK;
        mseg_status status = mseg_wrap(arena_, nullptr, 0, &nothing);
        if (status == MSEG_OK) {
            status = mseg_borrow_region(nothing, 0, 0, 1, MSEG_READ | MSEG_NO_COPY, &hold_, &data);
        }
        /* Memory from an arena that is not held could be freed under its container. */
        if (status != MSEG_OK) arena_ = {};
        return status;
    }

    /* A block that needs more than malloc's alignment lies inside a larger one, whose address is
     * kept just before it. */
    static bool is_over_aligned(size_t alignment) noexcept {
        return alignment > alignof(std::max_align_t);
    }

    void *do_allocate(size_t size, size_t alignment) override {
        const size_t extra = is_over_aligned(alignment) ? alignment : 0;
        void *const block = size <= SIZE_MAX - extra ? mseg_malloc(arena_, size + extra) : nullptr;
        if (!block) {
#ifdef __cpp_exceptions
            throw std::bad_alloc();
#else
            mseg__abort(MSEG_ERR_MEMORY);
#endif
        }
        if (!extra) return block;
        char *const aligned = static_cast<char *>(block) +
                              (alignment - reinterpret_cast<uintptr_t>(block) % alignment);
        memcpy(aligned - sizeof block, &block, sizeof block);
        return aligned;
    }

    void do_deallocate(void *block, size_t, size_t alignment) override {
        if (is_over_aligned(alignment))
            memcpy(&block, static_cast<char *>(block) - sizeof block, sizeof block);
        static_cast<void>(mseg_free(arena_, block));
    }

    bool do_is_equal(const std::pmr::memory_resource &other) const noexcept override {
        return this == &other;
    }

    mseg_arena arena_;
    mseg_borrow hold_{};
};
#endif

} // namespace memseg

#endif
