task: mayan
custom_dataset: !function mayan_puzzle.tasks.lm_eval.dataset
test_split: test
output_type: generate_until
doc_to_text: prompt
doc_to_target: ""
num_fewshot: 0
generation_kwargs:
  until: []
  do_sample: false
  max_gen_toks: 2048
process_results: !function mayan_puzzle.tasks.lm_eval.process_results
metric_list:
  - metric: solved
    aggregation: mean
    higher_is_better: true
metadata:
  version: 1
