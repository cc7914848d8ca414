#pragma once

#include <stddef.h>

/* From AddressSanitizer, whose header for them GCC does not ship. */
size_t __sanitizer_get_allocated_size (const volatile void *memory);
size_t __sanitizer_get_current_allocated_bytes (void);
int    __sanitizer_install_malloc_and_free_hooks (
       void (*allocated) (const volatile void *, size_t),
       void (*released) (const volatile void *));
