:- encoding(utf8).
:- module(prosa_actions,
          [ main_verb/3,                % +Action, -Verb, -Items
            negated/1,                  % +Items
            verb_group/7,               % +Verb, +Action, +Voice, +First, ?Clitic, +Others, -Node
            patient_use/3,              % +Verb, +Items, -Use
            governor/3,                 % +Verb, +Items, -Governor
            infinitive_preposition/3    % +Verb, +Items, -Preposition
          ]).

/** <module> The action of a clause: its main verb, auxiliaries, aspect and adverbs */

:- use_module('../../context').
:- use_module('../../errors').
:- use_module('../../grammar/government').
:- use_module('../../grammar/negation').
:- use_module('../../memo').
:- use_module('../../text').
:- use_module('../../tree').
:- use_module(building).
:- use_module(markup).
:- use_module(scope).

:- lexicon('syntax/adverbs').
:- lexicon('syntax/verbs').

%!  main_verb(+Action, -Verb, -Items) is det.
%   Items are those of Action, with `reflexive` added for *tornar-se* or *arrepender*.
main_verb(Action, Verb, Items) :-
    unnamed(Action, Stated),
    (   memberchk(verb(Written)-_, Stated)
    ->  true
    ;   refuse("an action needs its main verb, as in verb(dormir)", [])
    ),
    (   (   atom_concat(Verb, '-se', Written)
        ;   known(pronominal(Written)), Verb = Written
        )
    ->  Items = [reflexive-[]|Stated]
    ;   Verb = Written, Items = Stated
    ).

%!  negated(+Items) is semidet.
%   The action has a negative adverb.
negated(Items) :-
    member(adv(Adverb)-_, Items),
    negative_adverb(Adverb),
    !.

%!  patient_use(+Verb, +Items, -Use) is det.
%   How the verb takes its patient: as an `object`, a `predicate`, or after(Preposition).
patient_use(Verb, Items, Use) :-
    (   memberchk(prep(Stated)-_, Items), Stated \== none
    ->  Use = after(Stated)
    ;   \+ memberchk(prep(none)-_, Items),
        governor(Verb, Items, Governor), listed_preposition(Governor, Preposition)
    ->  Use = after(Preposition)
    ;   ( known(copula(Verb)) ; memberchk(reflexive-_, Items), known(reflexive_copula(Verb)) ),
        \+ memberchk(transitive-_, Items)
    ->  Use = predicate
    ;   Use = object
    ).

%!  governor(+Verb, +Items, -Governor) is det.
%   Verb as grammar/government.pl knows it, with its *se* if it has one.
governor(Verb, Items, Governor) :-
    ( memberchk(reflexive-_, Items) -> atom_concat(Verb, '-se', Governor) ; Governor = Verb ).

%!  infinitive_preposition(+Verb, +Items, -Preposition) is semidet.
%   The preposition between Verb and an infinitive.
infinitive_preposition(Verb, Items, Preposition) :-
    (   memberchk(prep(Stated)-_, Items)
    ->  Preposition = Stated
    ;   governor(Verb, Items, Governor), infinitive_link(Governor, Preposition)
    ),
    Preposition \== none.

%!  verb_group(+Verb, +Action, +Voice, +First, ?Clitic, +Others, -Node) is det.
%   Node is the main verb, with its auxiliaries, adverbs, Clitic and Others as dependents. Action is
%   Items-Ranks, and First is the features of the outermost verb.
verb_group(Verb, Action, Voice, First, Clitic, Others, Node) :-
    memo(bare_group(Verb, Action, Voice, First, Clitic, Bare)),
    dependents(Bare, Own),
    after_first_auxiliary(Own, Others, InTurn),
    with_dependents(InTurn, Bare, Node).

bare_group(Verb, Items-Ranks, Voice, First, Clitic, Node) :-
    links(Items, Links, Inner),
    inner_links(Items, Voice, First, Inner, []),
    auxiliaries(Links, Ranks, First, Features, Dependents, Rest),
    verb_node(Verb, verb, Features, adverb, Ranks, Main),
    (   var(Clitic)
    ->  Adverbs = Rest
    ;   Rest = [Clitic|Adverbs], place(Clitic, place(_, _, Ranks, _))
    ),
    adverbs(Items, Ranks, Adverbs, []),
    (   memberchk(clitic(Side)-_, Items)
    ->  with_attribute(pronoun_side(Side), Main, Host)
    ;   Host = Main
    ),
    attach_all(Dependents, Host, Plain),
    with_verb_markup(Items, Plain, Node),
    memberchk(verb(_)-Own, Items),
    append(Own, Ranks, OwnRanks),
    place(Node, place(_, _, _, OwnRanks)).

% An aside shares the slot of the auxiliaries: poderá, *a qualquer tempo*, ser rescindido.
after_first_auxiliary([], Others, Others).
after_first_auxiliary([Node|Nodes], Others, [Node|InTurn]) :-
    (   tag(Node, aux), Nodes = [Next|_], tag(Next, aux)
    ->  partition(inner_aside, Others, Asides, Rest),
        append([Asides, Nodes, Rest], InTurn)
    ;   after_first_auxiliary(Nodes, Others, InTurn)
    ).

inner_aside(Node) :-
    stated_role(Node, inner_aside).

% A link is link(Verb, Ranks, Next). Next is what is stated of the following verb: nothing where it
% is `open`, or that it is an `infinitive`, a `gerund`, a `participle`, or after preposition(P).
links([], Links, Links).
links([Item-Ranks|Items], Links, Rest) :-
    (   Item = aux(Verb)
    ->  (   \+ ( known(auxiliary_link(Verb, Form)), atom(Form) ),
            infinitive_preposition(Verb, [], Listed)
        ->  Next = preposition(Listed)
        ;   Next = open
        ),
        Links = [link(Verb, Ranks, Next)|More]
    ;   Item = aux(Verb, Preposition)
    ->  (   Preposition == none -> Next = infinitive
        ;   memberchk(Preposition, [gerund, participle]) -> Next = Preposition
        ;   Next = preposition(Preposition)
        ),
        Links = [link(Verb, Ranks, Next)|More]
    ;   Links = More
    ),
    links(Items, More, Rest).

inner_links(Items, Voice, First) -->
    aspect_link(perfect, Items),
    aspect_link(progressive, Items),
    (   { Voice == passive, \+ memberchk(verbform(part), First),
          \+ memberchk(aux(_, participle)-_, Items) }
    ->  implied(ser, Items)
    ;   []
    ).

aspect_link(Aspect, Items) -->
    (   { memberchk(aspect(Aspect)-_, Items), known(aspect_auxiliary(Aspect, Verb)) }
    ->  implied(Verb, Items)
    ;   []
    ).

implied(Verb, Items) -->
    ( { memberchk(aux(Verb)-_, Items) } -> [] ; [link(Verb, [], open)] ).

auxiliaries([], _, Features, Features) --> [].
auxiliaries([link(Verb, Own, Next)|Links], Ranks, Features, Last) -->
    { verb_node(Verb, aux, Features, sequel, [], Plain),
      (   Next = preposition(Preposition)
      ->  leaf(Preposition, sconj, Mark),
          attach(fixed, sequel, Mark, Plain, Node)
      ;   Node = Plain
      ),
      append(Own, Ranks, Both),
      serving(aux, auxiliary, Both, Node),
      following(Next, Following) },
    [Node],
    auxiliaries(Links, Ranks, Following, Last).

following(open, []).
following(infinitive, [verbform(inf)]).
following(preposition(_), [verbform(inf)]).
following(gerund, [verbform(ger)]).
following(participle, [verbform(part), voice(pass)]).           % está *marcada*

% In a verb of several words (*dar conta*), the first one inflects, and the others take Role.
verb_node(Verb, Tag, Features, Role, Ranks, Node) :-
    (   sub_atom(Verb, _, _, _, ' ')
    ->  words(Verb, [Lemma|Rest]),
        maplist(particle(Role, Ranks), Rest, Dependents)
    ;   Lemma = Verb, Dependents = []
    ),
    new_node(Lemma, Tag, Features, [], Dependents, Node).

particle(Role, Ranks, Word, Node) :-
    leaf(Word, x, Node),
    serving(compound, Role, Ranks, Node).

adverbs([], _) --> [].
adverbs([Item-Own|Items], Ranks) -->
    (   { Item = adv(Adverb) }
    ->  { leaf(Adverb, adv, Node), append(Own, Ranks, Both), serving(advmod, _, Both, Node) },
        [Node]
    ;   { functor(Item, Name, _),
          (   memberchk(Name, [verb, tense, aux, aspect, mood, prep, reflexive, transitive, person,
                               number, gender, inflected, clitic])
          ->  true
          ;   markup_item(Item) -> true
          ;   unbuilt(Item)
          ) }
    ),
    adverbs(Items, Ranks).
