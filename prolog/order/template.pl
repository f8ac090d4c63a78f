:- encoding(utf8).
:- module(prosa_template,
          [ slot_number/2               % ?Role, -Number
          ]).

/** <module> The rule-based order of a phrase

Parts that share a slot stay in the order in which the grammar attached them.
*/

%!  slot_number(?Role, -Number) is nondet.
%   The place of Role's slot in the order in which parts are usually said.
slot_number(Role, Number) :-
    phrase(template, Slots),
    nth1(Number, Slots, Roles),
    member(Role, Roles).

% A noun phrase fills only the slots in the middle, where a clause has its verb or its predicate.
template -->
    slot([opening, conjunction, subordinator]),
    slot([focus]),                              % *só* no Brasil
    slot([preposition, relative_word]),
    slot([prelude]),
    simple_clause,
    slot([conjunct, shared_modifier, sequel, separator, closing]),
    slot([final]),
    slot([next_sentence]).

simple_clause -->
    slot([quotation]),
    slot([vocative]),
    slot([front]),
    slot([early_adjunct]),
    slot([question_word]),
    slot([subject_quote]),
    slot([subject]),
    slot([early_aside]),
    slot([correlative]),                        % Rui *não só* canta
    verb_group,
    slot([late_subject]),
    slot([middle_aside]),
    slot([early_recipient]),
    slot([object, predicate, oblique_object]),
    slot([predicative]),
    slot([final_subject]),
    slot([recipient]),
    slot([passive_agent]),
    slot([adjunct]),
    slot([complement]),
    slot([late_adjunct]),
    slot([late_aside]).

verb_group -->
    slot([early_adverb]),                       % ainda, já, também
    slot([negation]),
    slot([auxiliary, inner_aside]),             % poderá, *a qualquer tempo*, sair
    slot([manner]),                             % foi *bem* recebido
    slot([inner_preposition]),                  % está *em* casa
    noun_phrase,
    slot([adverb, free_adverb]).

noun_phrase -->
    determiners,
    slot([numeral]),
    slot([opening_quote]),
    slot([ordinal]),
    slot([stated_before, usually_before]),
    slot([degree]),                             % a *mais* alta
    slot([proclitic]),
    slot([head, verb]),
    slot([enclitic]),
    slot([second_noun, loose_word]),
    adjectives,
    slot([early_quote]),
    slot([name]),
    slot([de_phrase]),
    slot([late_name]),                          % o ministro da Fazenda *Pedro Lima*
    slot([other_phrase]),
    slot([long_adjective, comparison]),         % mais alta que o menino
    slot([closing_quote]),
    slot([parenthesis]),
    slot([relative]),
    slot([apposition]),
    slot([aside]).                              % a nonrestrictive relative clause

determiners -->
    slot([predeterminer]),                      % todas
    slot([article]),                            % as, estas
    slot([possessive]),                         % minhas
    slot([postdeterminer]).                     % outras

adjectives -->
    slot([late_determiner]),                    % um amigo *meu*
    slot([classifying]),                        % política *econômica* brasileira
    slot([origin]),
    slot([colour]),                             % cadeira *vermelha* pequena
    slot([quality, stated_after]).

slot(Roles) --> [Roles].
