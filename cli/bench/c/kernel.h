/* What the file given to `memseg bench` may define. This is included before that file, so a wrong
 * signature is a compile error. It includes nothing, so the file's own feature macros still work.
 */
__UINT32_TYPE__ kernel_in(const __UINT8_TYPE__ *data, __SIZE_TYPE__ size);
void kernel_out(__UINT8_TYPE__ *data, __SIZE_TYPE__ size);
void kernel_inout(__UINT8_TYPE__ *data, __SIZE_TYPE__ size);
