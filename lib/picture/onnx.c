#include "config.h"

#include <glib/gi18n-lib.h>
#include <gmodule.h>

#include "lib/job/limit.h"
#include "lib/write/process.h"
#include "onnx.h"

#if __has_include(<onnxruntime/onnxruntime_c_api.h>)

/* The header expects two words of Microsoft's compiler. */
#ifdef __MINGW32__
#undef _Return_type_success_
#undef _stdcall
#define _Return_type_success_(condition)
#define _stdcall __stdcall
#endif

#include <onnxruntime/onnxruntime_c_api.h>

#define API_VERSION    16
#define NEWEST_VERSION 60 /* that is looked for, where the name has one */
#define MOST_RANK      4
#define LONGEST_SIDE   8192

typedef struct
{
  OrtEnv                    *environment;
  OrtSessionOptions         *options;
  OrtSession                *session;
  OrtMemoryInfo             *memory;
  OrtValue                  *input, *output;
  OrtTensorTypeAndShapeInfo *shape;
} Run;

static const OrtApi *ort;

static gboolean
try_library (const char *name)
{
  GModule *module =
      g_module_open (name, G_MODULE_BIND_LAZY | G_MODULE_BIND_LOCAL);
  const OrtApiBase *(ORT_API_CALL * get_base) (void);

  if (module
      && g_module_symbol (module, "OrtGetApiBase", (gpointer *) &get_base))
    ort = get_base ()->GetApi (API_VERSION);
  return ort != NULL;
}

/* The portable archive has one. Windows looks there first by itself. */
static gboolean
try_beside_program (void)
{
  g_autofree char *program = liven_get_own_path ();
  g_autofree char *folder = program ? g_path_get_dirname (program) : NULL;
  g_autofree char *path =
      folder ? g_build_filename (folder, "libonnxruntime.so.1", NULL) : NULL;

  return path && try_library (path);
}

/* On Debian the name without a version comes only with the headers. */
static gboolean
find_library (void)
{
  const char *named = g_getenv ("LIVEN_ONNXRUNTIME");

  if (named && *named)
    return try_library (named);
  if (try_beside_program () || try_library ("onnxruntime.dll")
      || try_library ("libonnxruntime.dylib")
      || try_library ("libonnxruntime.so.1"))
    return TRUE;
  for (int version = NEWEST_VERSION; version >= API_VERSION; version--)
    {
      g_autofree char *name =
          g_strdup_printf ("libonnxruntime.so.1.%d", version);

      if (try_library (name))
        return TRUE;
    }
  return try_library ("libonnxruntime.so");
}

gboolean
liven_onnx_load (GError **error)
{
  return ort || find_library ()
         || liven_fail (error,
                        _ ("Estimating depth needs ONNX Runtime 1.16 or later, "
                           "which is not installed"));
}

static gboolean
succeeds (OrtStatus *status, GError **error)
{
  if (!status)
    return TRUE;
  g_set_error (error, LIVEN_ERROR, LIVEN_ERROR_INVALID,
               _ ("The depth model cannot be run: %s"),
               ort->GetErrorMessage (status));
  ort->ReleaseStatus (status);
  return FALSE;
}

static gboolean
open_session (Run *run, const char *model, GError **error)
{
#ifdef G_OS_WIN32
  g_autofree wchar_t *path = g_utf8_to_utf16 (model, -1, NULL, NULL, NULL);
#else
  const char *path = model;
#endif

  /* The runtime may report on its use to its makers, unless it is told not to.
   */
  return succeeds (ort->CreateEnv (ORT_LOGGING_LEVEL_FATAL, "liven",
                                   &run->environment),
                   error)
         && succeeds (ort->DisableTelemetryEvents (run->environment), error)
         && succeeds (ort->CreateSessionOptions (&run->options), error)
         && succeeds (
             ort->SetIntraOpNumThreads (run->options, g_get_num_processors ()),
             error)
         && succeeds (ort->CreateSession (run->environment, path, run->options,
                                          &run->session),
                      error);
}

static gboolean
infer (Run *run, const LivenTensor *input, GError **error)
{
  const int64_t shape[] = { 1, 3, input->height, input->width };
  const char   *input_name = "pixel_values", *output_name = "predicted_depth";
  gsize         size = 3 * sizeof (float) * input->width * input->height;

  return succeeds (ort->CreateCpuMemoryInfo (OrtArenaAllocator,
                                             OrtMemTypeDefault, &run->memory),
                   error)
         && succeeds (ort->CreateTensorWithDataAsOrtValue (
                          run->memory, input->values, size, shape,
                          G_N_ELEMENTS (shape),
                          ONNX_TENSOR_ELEMENT_DATA_TYPE_FLOAT, &run->input),
                      error)
         && succeeds (ort->Run (run->session, NULL, &input_name,
                                (const OrtValue *const *) &run->input, 1,
                                &output_name, 1, &run->output),
                      error);
}

static gboolean
take_output (Run *run, LivenTensor *output, GError **error)
{
  ONNXTensorElementDataType type;
  int64_t                   sides[MOST_RANK];
  size_t                    rank, count;
  void                     *values;

  if (!succeeds (ort->GetTensorTypeAndShape (run->output, &run->shape), error)
      || !succeeds (ort->GetTensorElementType (run->shape, &type), error)
      || !succeeds (ort->GetDimensionsCount (run->shape, &rank), error)
      || !succeeds (
          ort->GetDimensions (run->shape, sides, MIN (rank, MOST_RANK)), error)
      || !succeeds (ort->GetTensorShapeElementCount (run->shape, &count), error)
      || !succeeds (ort->GetTensorMutableData (run->output, &values), error))
    return FALSE;
  if (type != ONNX_TENSOR_ELEMENT_DATA_TYPE_FLOAT || rank < 2
      || rank > MOST_RANK || count == 0
      || (int64_t) count != sides[rank - 1] * sides[rank - 2]
      || MAX (sides[rank - 1], sides[rank - 2]) > LONGEST_SIDE)
    return liven_fail (error, _ ("The depth model's result is not a picture"));

  *output = (LivenTensor) { sides[rank - 1], sides[rank - 2],
                            g_memdup2 (values, count * sizeof (float)) };
  return TRUE;
}

gboolean
liven_onnx_run (const char *model, const LivenTensor *input,
                LivenTensor *output, GError **error)
{
  Run run = { 0 };

  if (!liven_onnx_load (error))
    return FALSE;

  gboolean done = open_session (&run, model, error)
                  && infer (&run, input, error)
                  && take_output (&run, output, error);

  ort->ReleaseTensorTypeAndShapeInfo (run.shape);
  ort->ReleaseValue (run.output);
  ort->ReleaseValue (run.input);
  ort->ReleaseMemoryInfo (run.memory);
  ort->ReleaseSession (run.session);
  ort->ReleaseSessionOptions (run.options);
  ort->ReleaseEnv (run.environment);
  return done;
}

#else

gboolean
liven_onnx_load (GError **error)
{
  return liven_fail (error, _ ("Estimating depth needs ONNX Runtime, and this "
                               "Liven was built without its headers"));
}

gboolean
liven_onnx_run (const char *model, const LivenTensor *input,
                LivenTensor *output, GError **error)
{
  return liven_onnx_load (error);
}

#endif
