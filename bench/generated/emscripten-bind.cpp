// The functions of five.c through Embind, which has no type for an array that C changes in place.
#include <emscripten/bind.h>

#include <memory>
#include <string>

using namespace emscripten;

extern "C" {
#include "five.c" // NOLINT(bugprone-suspicious-include): it has no header
}

// NOLINTNEXTLINE(misc-use-anonymous-namespace): the benchmark counts these lines
static void scale_array(const val &array, float by) {
    const unsigned count = array["length"].as<unsigned>();
    const std::unique_ptr<float[]> values(new float[count]);
    val view(typed_memory_view(count, values.get()));
    view.call<void>("set", array);
    scale(values.get(), count, by);
    array.call<void>("set", view);
}

EMSCRIPTEN_BINDINGS(five) {
    value_object<vector>("vector")
        .field("x", &vector::x)
        .field("y", &vector::y)
        .field("z", &vector::z);
    function("add", &add);
    function("scale", &scale_array);
    function("text_size", +[](const std::string &text) { return text_size(text.c_str()); });
    function("season_name", +[](unsigned season) { return std::string(season_name(season)); });
    function("vector_sum", &vector_sum);
}
