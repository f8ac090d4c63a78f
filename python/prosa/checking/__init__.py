"""What `prosa check` looks for in messages, inputs and grammars."""
