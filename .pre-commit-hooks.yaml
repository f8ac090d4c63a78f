- id: prosa-check
  name: prosa check
  description: Finds the faults of Portuguese messages in programs, templates and catalogues.
  entry: prosa check
  language: python
  additional_dependencies: [django, jinja2, polib]
  files: \.(py|po|html?|j2|jinja2?|djhtml)$
  # Each process would load the model, and several would write one snapshot.
  require_serial: true
