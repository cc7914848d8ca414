drafts = static_library('drafts', 'drafts.c', dependencies: model_dep, build_by_default: false)
drafts_dep = declare_dependency(link_with: drafts, dependencies: model_dep)

foreach name : ['animations', 'card', 'depths', 'edits', 'following', 'history', 'lifting', 'timeline']
  test('model-' + name,
    executable('test-' + name, 'test-' + name + '.c', dependencies: drafts_dep),
    depends: liven_module,
    env: test_env,
    protocol: 'tap',
    suite: 'model',
    timeout: 300,
  )
endforeach
