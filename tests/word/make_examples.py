"""Has LibreOffice save the Word examples and their table: `python tests/word/make_examples.py`."""

# ruff: noqa: E501
import base64
import io
import re
import subprocess
import tempfile
from pathlib import Path

from PIL import Image, ImageDraw

DATA = Path(__file__).parents[2] / "python" / "examples" / "data"

# A line opens with its style. Stars surround bold text, and «» a footnote.
LEASE = """\
title CONTRATO DE LOCAÇÃO RESIDENCIAL
body *LOCADOR: {locador:gender=sexo_locador}*, inscrito no CPF/CNPJ sob o nº {doc_locador}, \
doravante denominado *LOCADOR*.
body *LOCATÁRIO: {nome:gender=sexo}*^?[, {nacionalidade}]^?[, {estado_civil}]^?[, {profissao}]\
^?[, portador do RG nº {rg}], inscrito no CPF/CNPJ sob o nº {documento}, domiciliado em \
{cidade:place}, doravante denominado *LOCATÁRIO*.
body As partes acima identificadas celebram o presente contrato, que se rege pela Lei nº 8.245/1991 \
e pelas cláusulas seguintes.
heading DO OBJETO
clause O *LOCADOR*, legítimo proprietário do imóvel descrito abaixo, cede esse imóvel em locação ao \
*LOCATÁRIO*, para uso exclusivo como moradia.
table Endereço|{imovel}|Matrícula|{matricula}
clause O *LOCATÁRIO* declara que vistoriou o imóvel e que recebe as chaves nesta data.\
«O laudo de vistoria, assinado pelo LOCATÁRIO, faz parte deste contrato.»
heading DO PRAZO E DO ALUGUEL
clause O prazo da locação é de *{prazo} ({prazo:words}) meses*, a contar de {inicio:date}.
clause O *LOCATÁRIO* pagará ao *LOCADOR* o aluguel mensal de *{aluguel:money}* \
({aluguel:money,words}), até o dia 5 de cada mês.
clause Em caso de atraso, o *LOCATÁRIO* fica sujeito a multa de {multa:percent} sobre o valor devido.
clause ^?[Como garantia, o *LOCATÁRIO* entrega ao *LOCADOR* a caução de {caucao:money}, que será \
devolvida ao fim da locação.]
clause O aluguel será reajustado a cada doze meses, pela variação do IPCA.
heading DAS OBRIGAÇÕES
clause O *LOCATÁRIO* fica obrigado a conservar o imóvel, e é responsável por \
qualquer dano.
clause Cabem ao *LOCATÁRIO* as contas de água, luz e gás. As despesas extraordinárias de condomínio \
cabem ao *LOCADOR*.
clause O *LOCATÁRIO* não poderá sublocar o imóvel sem o consentimento escrito do *LOCADOR*.
clause O *LOCADOR* está autorizado a vistoriar o imóvel, desde que o *LOCATÁRIO* seja avisado com \
dois dias de antecedência.
heading DA RESCISÃO E DO FORO
clause Se o *LOCATÁRIO* devolver o imóvel antes do prazo, ele pagará multa proporcional ao tempo que \
faltar.
clause Se o *LOCADOR* for notificado de algum defeito, deverá fazer o reparo em trinta dias.
clause Fica eleito o foro da comarca do imóvel, com renúncia a qualquer outro.
body E, por estarem de acordo, as partes assinam este contrato em duas vias de igual teor.
signature ________________________________________/{locador}/*LOCADOR*
signature ________________________________________/{nome}/*LOCATÁRIO*
"""
CERTIFICATE = """\
title CERTIFICADO
large Certificamos que *{nome:gender=sexo}*, inscrito(a) no CPF/CNPJ sob o nº {documento}, \
participou do curso *{curso}*, com carga de {horas} horas, e foi *aprovado(a)* em {inicio:date}.
large O(A) aluno(a) está apto(a) a cursar o módulo seguinte.
signature ________________________________________/Coordenação
box Registro nº {contrato}/Titular: *{nome}*
"""
SHARED = "Rua das Acácias, 120, ap. 32;45.871;10%;Gestão de Condomínios"
TABLE = f"""\
Contrato;Nome;Sexo;Nacionalidade;Estado civil;Profissão;RG;Documento;Cidade;Locador;\
Sexo locador;Doc. locador;Prazo;Início;Aluguel (R$);Caução (R$);Horas;Imóvel;Matrícula;Multa;Curso
2026/01;Rui Lima;M;brasileiro;solteiro;engenheiro civil;12.345.678-9;123.456.789-09;Recife;\
Helena Prado;F;111.444.777-35;30;2026-03-01;2.500,00;7.500,00;40;{SHARED}
2026/02;Maria Souza;F;brasileiro;casado;engenheiro civil;23.456.789-0;234.567.890-92;\
Rio de Janeiro;Otávio Reis;M;222.555.888-46;1;2026-03-15;1.201,50;;1;{SHARED}
2026/03;Ana Reis e Lia Matos;F;brasileiro;casado;professor;;345.678.901-75 e 456.789.012-49;\
Salvador;Otávio Reis;M;222.555.888-46;12;2026-04-01;3.200,00;3.200,00;20;{SHARED}
2026/04;Inês Faria e Caio Faria;F e M;português;casado;médico;;567.890.123-03 e 678.901.234-69;\
São Paulo;Helena Prado;F;111.444.777-35;24;2026-04-10;4.100,00;;20;{SHARED}
2026/05;Padaria Sol Ltda.;PJ;;;;;11.222.333/0001-81;Guarujá;\
Otávio Reis;M;222.555.888-46;36;2026-05-02;1.000,00;2.000,00;8;{SHARED}
"""

NAMES = "office style text table".split()
SPACES = " ".join(f'xmlns:{n}="urn:oasis:names:tc:opendocument:xmlns:{n}:1.0"' for n in NAMES)
STYLES = {
    "title": ("center", 16, 'fo:margin-bottom="0.8cm"'),
    "heading": ("start", 12, 'fo:margin-top="0.5cm" fo:keep-with-next="always"'),
    "body": ("justify", 12, 'fo:margin-top="0.3cm" fo:line-height="125%"'),
    "clause": ("justify", 12, 'fo:margin-top="0.2cm" fo:margin-bottom="0.1cm"'),
    "large": ("center", 18, 'fo:margin-top="0.5cm" fo:line-height="140%"'),
    "signature": ("center", 12, 'fo:margin-top="1.3cm" fo:keep-together="always"'),
    "small": ("center", 9, ""),
}
FRAME = (
    '<draw:frame draw:style-name="frame" text:anchor-type="as-char" svg:width="{}cm" '
    'svg:height="1.4cm">{}</draw:frame>'
)


def paragraph(style, text):
    note = '<text:note text:note-class="footnote"><text:note-body><text:p>\\1</text:p>'
    text = text.replace("/", "<text:line-break/>") if style in ("signature", "box") else text
    text = re.sub(r"\*(.*?)\*", r'<text:span text:style-name="bold">\1</text:span>', text)
    text = re.sub("«(.*?)»", f"{note}</text:note-body></text:note>", text)
    if style == "box":
        box = f"<draw:text-box>{paragraph('small', text)}</draw:text-box>"
        return paragraph("large", FRAME.format(8, box))
    if style == "table":
        cell = '<table:table-cell table:style-name="cell"><text:p>{}</text:p></table:table-cell>'
        row = f"<table:table-row>{cell * 2}</table:table-row>"
        columns = '<table:table-column table:number-columns-repeated="2"/>'
        return f"<table:table>{columns}{(row * 2).format(*text.split('|'))}</table:table>"
    made = f'<text:p text:style-name="{style}">{text}</text:p>'
    opening = '<text:list text:style-name="clauses" text:continue-numbering="true"><text:list-item>'
    return f"{opening}{made}</text:list-item></text:list>" if style == "clause" else made


def logo():
    image = Image.new("RGB", (60, 60), "white")
    ImageDraw.Draw(image).polygon([(30, 4), (56, 28), (48, 56), (12, 56), (4, 28)], "#246")
    image.save(saved := io.BytesIO(), "PNG")
    data = f"<office:binary-data>{base64.b64encode(saved.getvalue()).decode()}</office:binary-data>"
    return FRAME.format(1.4, f"<draw:image>{data}</draw:image>")


def document(lines, page, header, footer):
    styles = "".join(
        f'<style:style style:name="{name}" style:family="paragraph"><style:paragraph-properties '
        f'fo:text-align="{side}" {more}/><style:text-properties fo:font-size="{size}pt" '
        f'fo:font-weight="{"bold" if name in ("title", "heading") else "normal"}"/></style:style>'
        for name, (side, size, more) in STYLES.items()
    )
    body = "".join(paragraph(*line.split(" ", 1)) for line in lines.splitlines())
    return f"""<?xml version="1.0" encoding="UTF-8"?><office:document {SPACES}
xmlns:fo="urn:oasis:names:tc:opendocument:xmlns:xsl-fo-compatible:1.0"
xmlns:draw="urn:oasis:names:tc:opendocument:xmlns:drawing:1.0"
xmlns:svg="urn:oasis:names:tc:opendocument:xmlns:svg-compatible:1.0"
office:version="1.2" office:mimetype="application/vnd.oasis.opendocument.text">
<office:styles>{styles}<text:list-style style:name="clauses"><text:list-level-style-number
text:level="1" style:num-prefix="Cláusula " style:num-suffix="ª. " style:num-format="1"/>
</text:list-style><style:style style:name="Frame" style:family="graphic"/></office:styles>
<office:automatic-styles><style:style style:name="frame" style:family="graphic"
style:parent-style-name="Frame"/>
<style:style style:name="bold" style:family="text"><style:text-properties fo:font-weight="bold"/>
</style:style><style:style style:name="cell" style:family="table-cell"><style:table-cell-properties
fo:border="0.5pt solid #000000" fo:padding="0.1cm"/></style:style>
<style:page-layout style:name="page"><style:page-layout-properties fo:page-width="{page[0]}cm"
fo:page-height="{page[1]}cm" fo:margin-top="2cm" fo:margin-bottom="2cm" fo:margin-left="2.5cm"
fo:margin-right="2.5cm"/></style:page-layout></office:automatic-styles><office:master-styles>
<style:master-page style:name="Standard" style:page-layout-name="page">
<style:header>{paragraph("small", logo())}{paragraph("small", header)}<text:p/></style:header>
<style:footer>{paragraph("small", footer)}</style:footer></style:master-page></office:master-styles>
<office:body><office:text>{body}</office:text></office:body></office:document>"""


PAGE = 'Página <text:page-number text:select-page="current">1</text:page-number>'
SOURCES = {
    "contrato.fodt": document(LEASE, (21, 29.7), "Contrato nº {contrato}", PAGE),
    "certificado.fodt": document(CERTIFICATE, (29.7, 21), "Escola de Administração", ""),
    "locatarios.csv": TABLE,
}

with tempfile.TemporaryDirectory() as folder:
    for name, source in SOURCES.items():
        Path(folder, name).write_text(source, "utf-8")
        # The table is read as Brazilian, with its dates and amounts, and two columns as text.
        table = ["xlsx", "--infilter=CSV:59,34,76,1,1/2/19/2,1046,false,true"]
        options = ["--convert-to", *(table if name.endswith(".csv") else ["docx"])]
        profile = f"-env:UserInstallation={Path(folder).as_uri()}"
        command = ["soffice", profile, "--headless", *options, "--outdir", DATA, Path(folder, name)]
        subprocess.run(command, check=True)
