/* An effect chain in GEGL's syntax, checked, and ready to render frames.
 * A chain belongs to one thread at a time. */
#pragma once

#include <gegl.h>

typedef struct LivenChain LivenChain;

/* `text` is split into words as a shell would split it. An
 * empty chain is valid, and changes nothing. */
LivenChain *liven_chain_new (const char *text, GError **error);
LivenChain *liven_chain_new_from_words (const char *const *words,
                                        GError           **error);
void        liven_chain_free (LivenChain *chain);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (LivenChain, liven_chain_free)

/* The GeglNodes of all operations, stock ones and those in branches too, in
 * the order written. The chain owns the array. Their properties may be set. */
GPtrArray *liven_chain_get_nodes (LivenChain *chain);

/* The chain as text, with the values that its nodes have now. Defaults are
 * left out, as is the phase. The liven_chain_set_ functions change nodes, so
 * keep one chain for editing and make another from this text to render. */
char *liven_chain_to_string (LivenChain *chain);

/* Whether it has a Liven effect or keyframes. */
gboolean liven_chain_moves (LivenChain *chain);
gboolean liven_chain_has_keyframes (LivenChain *chain);
gboolean liven_chain_is_one_way (LivenChain *chain);

/* For a source that was indexed: turns pixel-art=auto into on. */
void liven_chain_set_indexed (LivenChain *chain);

/* For an existing animation: whether any effect has fit=content. */
gboolean liven_chain_fits_content (LivenChain *chain);

/* Turns fit=content into a fixed box: the one around what reaches that effect
 * from all of the frames, so that nothing jitters. Before rendering, pass
 * each frame of the source to _add_content(), then call _set_content(). All
 * frames have the same extent. */
gboolean liven_chain_add_content (LivenChain *chain, GeglBuffer *frame,
                                  GError **error);
void     liven_chain_set_content (LivenChain *chain);

/* Where the result lies, in the coordinates of `frame`: it may be larger or
 * smaller, with a negative origin. It is the frame's own extent if the chain's
 * is endless. Only keyframes make it depend on the phase. Fails when it is
 * empty or past the limits, or when an operation reports an error. */
gboolean liven_chain_get_bounds (LivenChain *chain, GeglBuffer *frame,
                                 double phase, GeglRectangle *bounds,
                                 GError **error);

/* Renders those bounds to a new buffer, in the format of `frame` (with alpha
 * added, and RGBA for grey or indexed). Reading outside its extent gives
 * transparency. */
GeglBuffer *liven_chain_render (LivenChain *chain, GeglBuffer *frame,
                                double phase, GError **error);

/* Renders any `area` to packed rows in `format`, with no buffer between. */
gboolean liven_chain_render_pixels (LivenChain *chain, GeglBuffer *frame,
                                    double phase, const GeglRectangle *area,
                                    const Babl *format, gpointer pixels,
                                    GError **error);
